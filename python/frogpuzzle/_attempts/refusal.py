"""The error for an attempt that cannot be read."""

from frogpuzzle._errors import InvalidInputError

_MAX_QUOTED_LENGTH = 60


def unreadable(written: str, rule: str, remedy: str) -> InvalidInputError:
    """Quotes what was `written`, names the `rule` that it breaks, and says what to write."""
    quoted = " ".join(written.strip()[:_MAX_QUOTED_LENGTH].split())
    if len(written.strip()) > _MAX_QUOTED_LENGTH:
        quoted += "..."
    printable = "".join(letter if letter.isprintable() else "\ufffd" for letter in quoted)
    return InvalidInputError(f'cannot read "{printable}": {rule}; {remedy}')
