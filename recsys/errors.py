"""The errors that whybot raises on purpose."""


class WhybotError(Exception):
    """Something that the operator can put right. The message names the cause and the cure."""
