"""The command's arguments and help."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any, NoReturn

from frogpuzzle._core import VERSION, is_board

from . import actions


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _natural(text: str) -> int:
    if not text.strip().isdecimal():
        raise ArgumentTypeError(f"expected a whole number from 0 up, not {text!r}")
    return int(text)


def _cut_off(text: str) -> int | None:
    return None if text.lower() == "none" else _natural(text)


def _seed(text: str) -> int | tuple[int, ...]:
    """Parses a seed. As in Python, `7` is an integer, and `1,3` and `1,` are tuples."""
    try:
        numbers = tuple(map(int, text.strip().removesuffix(",").split(",")))
    except ValueError:
        raise ArgumentTypeError(f"expected integers such as 7 or 1,3, not {text!r}") from None
    return numbers if "," in text else numbers[0]


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


class _Argument:
    def __init__(self, name: str, about: str, **options: Any) -> None:
        self.name, self.options = name, {"help": about, **options}


def _flag(name: str, about: str) -> _Argument:
    return _Argument(name, about, action="store_true")


def _limit(name: str, about: str, default: int | None) -> _Argument:
    about += f" (default: {str(default).lower()})"
    return _Argument(name, about, type=_cut_off, default=default, metavar="N|none")


_FILE = _Argument("file", "default: standard input", nargs="?", default="-", metavar="FILE")
_LENGTH = _Argument("length", "cells, counting the frog", type=_natural, metavar="LENGTH")
_JUDGES_LIMIT = _limit(
    "--limit", "print -1 for boards that need N moves or more", actions.JUDGES_CUT_OFF
)
_SEED = _Argument("--seed", "such as 7 or 1,3, to repeat a result", type=_seed, metavar="S")
_CSV = _flag("--csv", "print a table instead of a chart")

_COMMANDS = {
    actions.solve: [
        _Argument("boards", "such as BWFBBW", nargs="+", metavar="BOARD"),
        _JUDGES_LIMIT,
        _Argument("--target", "reach this board, not just any solved one", metavar="BOARD"),
        _flag("--path", "print the boards of a shortest solution"),
    ],
    actions.judge: [_FILE, _JUDGES_LIMIT],
    actions.two_coins: [
        _FILE,
        _limit(
            "--max-presses", "print -1 for a grid that needs over N presses", actions.JUDGES_CUT_OFF
        ),
        _flag("--path", "print the presses of a shortest solution"),
    ],
    actions.hide_and_seek: [_FILE, _flag("--path", "print the positions of a quickest route")],
    actions.analyze: [
        _FILE,
        _Argument("--columns", "only these, such as board,moves", type=_names, metavar="A,B,..."),
        _flag("--keep", "put the other columns of a table in front"),
    ],
    actions.distribution: [
        _LENGTH,
        _limit("--limit", "lump together boards that need N moves or more", None),
        _CSV,
    ],
    actions.estimate: [_LENGTH, _SEED, _CSV],
    actions.hardest: [_LENGTH],
    actions.sample: [
        _LENGTH,
        _Argument("n", "how many boards", type=_natural, metavar="N"),
        _Argument("--moves", "only boards that need K moves", type=_natural, metavar="K"),
        _SEED,
        _flag("--non-uniform", "reach rare difficulties by a search that favours some boards"),
    ],
}


def parsed_arguments() -> Namespace:
    """Parses the command line. This exits if it is wrong, or if it asks only for help."""
    parser = _parser()
    arguments, extra = parser.parse_known_args(sys.argv[1:] or ["--help"])
    if "file" in arguments and (puzzle := _typed_puzzle(arguments, extra)):
        command = _name(arguments.run)
        parser.error(
            f"{command} reads a file, and there is none named {arguments.file}; to give it a "
            f"puzzle directly, type: echo {puzzle} | frogpuzzle {command}"
        )
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return arguments


def _typed_puzzle(arguments: Namespace, extra: list[str]) -> str | None:
    """The board or the two positions that were typed in place of a file's name, if they were."""
    # Unlike `Path.exists`, this does not fail on a board that is too long for a file's name.
    if os.access(arguments.file, os.F_OK):
        return None
    if arguments.run is actions.hide_and_seek:
        words = [arguments.file, *extra]
        return " ".join(words) if len(words) == 2 and all(map(str.isdecimal, words)) else None
    takes_boards = arguments.run in (actions.judge, actions.analyze)
    return str(arguments.file).strip() if takes_boards and is_board(arguments.file) else None


def _name(run: Callable[[Namespace], None]) -> str:
    return run.__name__.replace("_", "-")


def _parser() -> ArgumentParser:
    # No abbreviations: a new flag must never change what an existing script means.
    top = _Parser(
        prog="frogpuzzle",
        description="Exact answers to the frog puzzle, Two Coins, and Hide and Seek.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"frogpuzzle {VERSION}")
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    for run, arguments in _COMMANDS.items():
        name, about = _name(run), run.__doc__
        command = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        command.set_defaults(run=run)
        for argument in arguments:
            command.add_argument(argument.name, **argument.options)
    return top
