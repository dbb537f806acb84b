"""The schema. Every table has a `person` column, which is how erasure finds a person's rows."""

from sqlalchemy import JSON, BigInteger, Column, Float, MetaData, String, Table

REVISION = "0001"  # the newest file in migrations/versions

metadata = MetaData()

profiles = Table(
    "profiles",
    metadata,
    Column("person", String, primary_key=True),
    Column("content", JSON, nullable=False),
    Column("saved_at", Float, nullable=False),
)

conversations = Table(
    "conversations",
    metadata,
    Column("person", String, primary_key=True),
    Column("content", JSON, nullable=False),
    Column("saved_at", Float, nullable=False),
)

shown_lists = Table(
    "shown_lists",
    metadata,
    Column("person", String, primary_key=True),
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("catalogue_version", String, nullable=False),
    Column("content", JSON, nullable=False),
    Column("saved_at", Float, nullable=False),
)
