"""Numbers as titles and captions write them."""


def amount(count: float, error: float = 0) -> str:
    """All the digits, unless they are too many or not known."""
    return f"{round(count):,}" if count < (10**4 if error else 10**18) else f"{count:.3e}"


def several(count: int, noun: str) -> str:
    ending = "" if count == 1 else "es" if noun.endswith("s") else "s"
    return f"{amount(count)} {noun}{ending}"
