"""Fetching the runtime, building the site and serving it. Never sent to the browser."""

Files = dict[str, bytes]  # contents by path


class PublishError(Exception):
    """Something that the user can mend. The message says how."""
