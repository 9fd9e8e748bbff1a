"""Formatting numbers for titles and captions."""


def amount(count: float, error: float = 0) -> str:
    """Formats a count in full, or in scientific notation if it is huge, or large and inexact."""
    return f"{round(count):,}" if count < (10**4 if error else 10**18) else f"{count:.3e}"


def several(count: int, noun: str) -> str:
    ending = "" if count == 1 else "es" if noun.endswith("s") else "s"
    return f"{amount(count)} {noun}{ending}"
