"""Profiles, conversations and shown lists."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, Float, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    for name in ("profiles", "conversations"):
        op.create_table(
            name,
            Column("person", String, primary_key=True),
            Column("content", JSON, nullable=False),
            Column("saved_at", Float, nullable=False),
        )
    op.create_table(
        "shown_lists",
        Column("person", String, primary_key=True),
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("catalogue_version", String, nullable=False),
        Column("content", JSON, nullable=False),
        Column("saved_at", Float, nullable=False),
    )
