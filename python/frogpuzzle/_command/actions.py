"""The subcommands. Each function's docstring is its help text."""

from __future__ import annotations

import csv
import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from functools import partial
from types import SimpleNamespace

import frogpuzzle
from frogpuzzle import _core
from frogpuzzle._errors import InvalidInputError, PuzzleError
from frogpuzzle._files.boards import BoardFile, answer_lines
from frogpuzzle._files.lines import Source, reading

from .kept import Kept


class _Default(int):
    """A number that `is` can tell from the same one typed by the user."""


JUDGES_CUT_OFF = _Default(10)


def _source(arguments: Namespace) -> Source:
    if arguments.file != "-":
        return str(arguments.file)
    if not sys.stdin:
        raise OSError("standard input is closed; name a FILE")
    return sys.stdin.buffer


def solve(arguments: Namespace) -> None:
    """print the fewest moves for each board"""
    was_cut_off = False
    for number, board in enumerate(arguments.boards, 1):
        answer = partial(frogpuzzle.solve, board, target=arguments.target)
        try:
            if arguments.path:
                path = frogpuzzle.solve_path(board, arguments.limit, target=arguments.target)
                text = _path(path)
            else:
                text = str(answer(arguments.limit))
        except PuzzleError as error:
            position = "" if error.position is None else f", position {error.position + 1}"
            raise type(error)(f"board {number}{position}: {error.cause}") from None
        print(text)
        if text == "-1" and not was_cut_off and _may_be_surprised(arguments.limit):
            was_cut_off = answer(None) >= 0
    if was_cut_off:
        _print_note("-1 means ten moves or more; add --limit none for the exact answer")


def _may_be_surprised(cut_off: int | None) -> bool:
    """Whether a person is reading the output, and did not choose the cut-off."""
    return cut_off is JUDGES_CUT_OFF and sys.stdout.isatty()


def _print_note(note: str) -> None:
    sys.stdout.flush()
    print(f"frogpuzzle: {note}", file=sys.stderr)


def _path(boards: list[str] | None) -> str:
    if boards is None:
        return "-1"
    if not sys.stdout.isatty():
        return " ".join(boards)
    from frogpuzzle._pictures.frog.excerpt import as_text, excerpt

    colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        # The classic console would print the colour codes as text.
        just_fix_windows_console()
    return as_text(excerpt(boards), colour=colour)


def judge(arguments: Namespace) -> None:
    """print the frog judge's output for a file of boards"""
    answer = partial(_core.solve_list, targets=None, limit=arguments.limit, control=(None, None))
    case = 1
    with reading(_source(arguments)) as reader:
        for _, answers in BoardFile(reader).answered(answer):
            print(answer_lines(answers, case), end="", flush=True)
            case += len(answers)


def two_coins(arguments: Namespace) -> None:
    """print the Two Coins judge's output for a grid file"""
    grid = frogpuzzle.io.read_grid(_source(arguments))
    presses = frogpuzzle.two_coins.solve_path(grid, arguments.max_presses)
    if presses is not None:
        print(" ".join(presses) if arguments.path else len(presses))
        return
    print(-1)
    if _may_be_surprised(arguments.max_presses) and frogpuzzle.two_coins.solve(grid, None) >= 0:
        _print_note("-1 means over ten presses; add --max-presses none for the exact answer")


def hide_and_seek(arguments: Namespace) -> None:
    """print the Hide and Seek judge's output for a file of two positions"""
    positions = frogpuzzle.io.read_positions(_source(arguments))
    if arguments.path:
        print(" ".join(map(str, frogpuzzle.hide_and_seek.solve_path(*positions))))
    else:
        print(frogpuzzle.hide_and_seek.solve(*positions))


def _print_csv(rows: Iterable[Iterable[object]]) -> None:
    # Older releases of `csv` quote a CR only if it is in the line terminator. So keep the default
    # terminator, CR LF, and replace it afterwards.
    lines: list[str] = []
    csv.writer(SimpleNamespace(write=lines.append)).writerows(rows)
    print("".join(f"{line[:-2]}\n" for line in lines), end="", flush=True)


def analyze(arguments: Namespace) -> None:
    """print a CSV table of difficulty measures for a file of boards"""
    answer = partial(frogpuzzle.analyze, columns=arguments.columns)
    names = list(answer([]))
    with reading(_source(arguments)) as reader:
        file = BoardFile(reader)
        kept = Kept(file.header, names) if arguments.keep and file.header else None
        _print_csv([(kept.names if kept else []) + names])
        for batch, table in file.answered(answer):
            for number, row in zip(batch.numbers, batch.cells, strict=False):
                if kept and kept.would_drop(row):
                    cause = (
                        "this row has a cell outside the header's bars; name its column to keep it"
                    )
                    raise reader.locate(InvalidInputError(cause), number)
            copied = zip(*map(kept.cells, batch.cells), strict=True) if kept else ()
            _print_csv(zip(*copied, *table.values(), strict=True))


def _print_counts(counted: frogpuzzle.Distribution | frogpuzzle.Estimate, as_csv: bool) -> None:
    if as_csv:
        table = counted._columns()
        _print_csv([table, *zip(*table.values(), strict=True)])
    else:
        print(counted)


def distribution(arguments: Namespace) -> None:
    """count the boards of one length by the moves they need"""
    _print_counts(frogpuzzle.distribution(arguments.length, arguments.limit), arguments.csv)


def estimate(arguments: Namespace) -> None:
    """estimate how many boards of one length need each number of moves, with errors"""
    _print_counts(frogpuzzle.estimate(arguments.length, seed=arguments.seed), arguments.csv)


def hardest(arguments: Namespace) -> None:
    """print the boards of one length that need the most moves, as a file that judge reads"""
    frogpuzzle.io.write_boards(frogpuzzle.hardest(arguments.length), sys.stdout)


def sample(arguments: Namespace) -> None:
    """print different random boards, as a file that judge reads"""
    boards = frogpuzzle.sample(
        arguments.length,
        arguments.n,
        moves=arguments.moves,
        seed=arguments.seed,
        uniform=not arguments.non_uniform,
    )
    frogpuzzle.io.write_boards(boards, sys.stdout)
