"""Other libraries' types, named without importing them."""


def is_from(value: object, library: str, *classes: str) -> bool:
    """Goes by names, since the library may be absent, or half imported by another thread."""
    return any(
        kind.__name__ in classes and kind.__module__.partition(".")[0] == library
        for kind in type(value).__mro__
    )
