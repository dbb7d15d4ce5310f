"""The error that the command reports as a plain message."""


class UserError(Exception):
    """Something the user can put right. The message names the cause and what to do."""
