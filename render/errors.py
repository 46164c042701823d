"""The two ways in which a command can fail. Each carries a whole message for the user."""


class BadInput(Exception):
    """An option or a file that the user must correct. The exit status is 2."""


class Failure(Exception):
    """Sound input that could not be acted on: no display, a full disk. The exit status is 1."""
