"""The command's arguments and help."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import NoReturn

from .._core import VERSION
from . import actions


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _natural(text: str) -> int:
    if not text.strip().isdecimal():
        raise ArgumentTypeError(f"expected a whole number from 0 up, not {text!r}")
    return int(text)


def _limit(text: str) -> int | None:
    return None if text.lower() == "none" else _natural(text)


def parser() -> ArgumentParser:
    # No abbreviations: a new flag must never change what an existing script means.
    top = _Parser(
        prog="frogpuzzle",
        description="Exact answers to the frog puzzle, Two Coins, and Hide and Seek.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"frogpuzzle {VERSION}")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[Namespace], None]) -> ArgumentParser:
        added = commands.add_parser(
            name, help=run.__doc__, description=run.__doc__, allow_abbrev=False
        )
        added.set_defaults(run=run)
        return added

    def reading_file(added: ArgumentParser) -> ArgumentParser:
        added.add_argument(
            "file", nargs="?", default="-", metavar="FILE", help="default: standard input"
        )
        return added

    def with_limit(added: ArgumentParser, default: str, effect: str) -> ArgumentParser:
        about = f"{effect} boards that need N moves or more (default: {default})"
        added.add_argument("--limit", type=_limit, default=default, metavar="N|none", help=about)
        return added

    def with_length(added: ArgumentParser) -> ArgumentParser:
        added.add_argument(
            "length", type=_natural, metavar="LENGTH", help="cells, counting the frog"
        )
        return added

    def with_seed(added: ArgumentParser) -> ArgumentParser:
        added.add_argument(
            "--seed", type=int, metavar="S", help="the same seed gives the same output"
        )
        return added

    solve = with_limit(command("solve", actions.solve), "10", "print -1 for")
    solve.add_argument("boards", nargs="+", metavar="BOARD", help="such as BWFBBW")
    solve.add_argument(
        "--target", metavar="BOARD", help="reach this board, not just any solved one"
    )
    solve.add_argument(
        "--path", action="store_true", help="print the boards of a shortest solution"
    )

    with_limit(reading_file(command("judge", actions.judge)), "10", "print -1 for")
    reading_file(command("two-coins", actions.two_coins))
    reading_file(command("hide-and-seek", actions.hide_and_seek))
    reading_file(command("analyze", actions.analyze))
    with_limit(with_length(command("distribution", actions.distribution)), "none", "lump together")

    estimate = with_seed(with_length(command("estimate", actions.estimate)))
    estimate.add_argument("--csv", action="store_true", help="print a table instead of a chart")
    with_length(command("hardest", actions.hardest))

    sample = with_seed(with_length(command("sample", actions.sample)))
    sample.add_argument("n", type=_natural, metavar="N", help="how many boards")
    sample.add_argument("--moves", type=_natural, metavar="K", help="only boards that need K moves")
    about = "allow local search, which favours some boards, to reach rare difficulties"
    sample.add_argument("--non-uniform", action="store_true", help=about)
    return top
