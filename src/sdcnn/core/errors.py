"""The one exception that is shown to users without a traceback."""


class InputError(Exception):
    """A fault in a user's file or setting. The message names the place and what to do."""
