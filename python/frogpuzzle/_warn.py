"""Warnings that point at the user's own line, however deep in the package they arise."""

import sys
import warnings
from itertools import takewhile
from traceback import walk_stack


def warn(message: str) -> None:
    modules = (frame.f_globals.get("__name__", "") for frame, _ in walk_stack(sys._getframe()))
    ours = list(takewhile(lambda name: name.startswith("frogpuzzle."), modules))
    warnings.warn(message, stacklevel=1 + len(ours))
