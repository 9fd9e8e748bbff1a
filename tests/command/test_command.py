import csv
import io
import os
import re
import select
import shutil
import signal
import subprocess
import sys
import sysconfig
import threading
import time
from functools import partial

import needs
import pytest
from cases import NEEDS_TEN, ROOT, corridor

import frogpuzzle as fp

COMMAND = [sys.executable, "-m", "frogpuzzle"]
pytestmark = needs.child


def read_until(descriptor, ending):
    seen = b""
    while ending not in seen:
        assert select.select([descriptor], [], [], 30)[0], seen
        seen += os.read(descriptor, 1 << 16)
    return seen


def test_the_script_is_installed():
    script = shutil.which("frogpuzzle", path=sysconfig.get_path("scripts"))
    assert (
        subprocess.check_output([script, "--version"], text=True)
        == f"frogpuzzle {fp.__version__}\n"
    )


def test_solve(command):
    assert command("solve", "fwbbwbw", NEEDS_TEN) == (0, "2\n-1\n", "")
    assert command("solve", NEEDS_TEN, "--limit", "None") == (0, "10\n", "")
    assert command("solve", "FBW", "--target", "BBF") == (0, "1\n", "")
    assert command("solve", "--path", "FWBBWBW", NEEDS_TEN) == (
        0,
        "FWBBWBW WWFBWBW WWBBFBW\n-1\n",
        "",
    )


def test_judge(command, tmp_path):
    text = f"WWBBFBW\n\nWWFBWBW\n{NEEDS_TEN}\n---\n".encode()
    (tmp_path / "in.txt").write_bytes(text)
    expected = (0, "1. 0\n2. 1\n3. -1\n", "")
    assert command("judge", "in.txt") == command("judge", stdin=text) == expected
    assert command("judge", "-", "--limit", "11", stdin=text)[1].endswith("3. 10\n")
    assert command("judge") == (0, "", "")


def test_the_other_judges(command):
    for presses, answer in ((10, "10\n"), (11, "-1\n")):
        text = "\n".join([f"3 {presses + 3}", *corridor(presses)])
        assert command("two-coins", stdin=text.encode()) == (0, answer, "")
    assert command("hide-and-seek", stdin=b"0 100000\n") == (0, "22\n", "")


def test_the_sisters_paths_and_cut_off(command):
    grid = "\n".join(["3 14", *corridor(11)]).encode()
    assert command("two-coins", "--path", stdin=grid) == (0, "-1\n", "")
    assert command("two-coins", "--max-presses", 11, stdin=grid)[1] == "11\n"
    presses = command("two-coins", "--max-presses", "none", "--path", stdin=grid)[1]
    assert presses == " ".join(["left"] * 11) + "\n"
    assert command("hide-and-seek", "--path", stdin=b"7 7") == (0, "7\n", "")


def test_analyze_prints_the_columns_that_are_named(command):
    table = command("analyze", "--columns", "frog, moves,blacks", stdin=b"BWFBBW")
    assert table == (0, "frog,moves,blacks\n2,1,3\n", "")
    assert command("analyze", stdin=b"FBWB")[1] == (
        "board,length,moves,solutions,best_first_moves,detours,min_flips,black_runs,inner_whites,"
        "naive_moves\nFBWB,4,1,1,1,0,1,2,1,1\n"
    )


def test_sample_feeds_analyze_and_judge(command):
    _, pack, _ = command("sample", 100, 3, "--moves", 40, "--seed", 1, "--non-uniform")
    boards = fp.sample(100, 3, moves=40, seed=1, uniform=False)
    assert pack.split() == [*boards, "---"]
    assert command("judge", "--limit", "none", stdin=pack.encode())[1] == "1. 40\n2. 40\n3. 40\n"
    rows = list(csv.DictReader(io.StringIO(command("analyze", stdin=pack.encode())[1])))
    assert [(row["board"], row["moves"]) for row in rows] == [(b, "40") for b in boards]


def test_the_table_of_analyze_reads_back(command):
    _, table, _ = command("analyze", stdin=b"FBWB\nBWWBFBWWB\n")
    assert command("analyze", stdin=table.encode("utf-16")) == (0, table, "")
    assert command("judge", stdin=f'{table}"F'.encode())[:2] == (2, "1. 1\n2. 7\n")


def test_analyze_prints_a_long_row_before_it_reads_the_next():
    (board,) = fp.sample(100_000, 1, seed=1)
    detours = fp.analyze([board], columns=["detours"])["detours"][0]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "analyze", "--columns", "board,detours"], **pipes) as process:
        process.stdin.write(f"{board}\n".encode())
        process.stdin.flush()
        impatience = threading.Timer(60, process.kill)
        impatience.start()
        printed = process.stdout.readline() + process.stdout.readline()
        impatience.cancel()
    (row,) = csv.DictReader(io.StringIO(printed.decode()))
    assert (row["board"], row["detours"]) == (board, str(detours))


def test_distribution(command):
    assert command("distribution", 12, "--limit", 5) == (0, f"{fp.distribution(12, 5)}\n", "")
    assert command("distribution", 12)[1] == f"{fp.distribution(12)}\n"
    census = fp.distribution(100, 2)
    rows = list(csv.DictReader(io.StringIO(command("distribution", 100, "--limit=2", "--csv")[1])))
    assert [row["moves"] for row in rows] == ["0", "1", ""]
    assert [int(row["boards"]) for row in rows] == [*census.counts, census.beyond]


def test_hardest_feeds_judge(command):
    _, pack, _ = command("hardest", 50)
    assert pack.split() == [*fp.hardest(50), "---"]
    assert command("judge", "--limit", "none", stdin=pack.encode()) == (0, "1. 58\n2. 58\n", "")


@pytest.mark.slow
def test_estimate(command):
    curve = fp.estimate(23, seed=5)
    assert command("estimate", 23, "--seed", 5) == (0, f"{curve}\n", "")
    head, *rows = csv.reader(io.StringIO(command("estimate", 23, "--seed", 5, "--csv")[1]))
    assert head == ["length", "moves", "boards", "share", "error"]
    assert [list(map(float, row)) for row in rows] == [
        [23, moves, count, count / curve.total, curve.errors[moves]]
        for moves, count in enumerate(curve.counts)
    ]


def test_a_bad_line_far_in_loses_no_earlier_answer(command, tmp_path):
    boards = fp.sample(12, 1000, seed=1) * 200
    (tmp_path / "big.txt").write_text("\n".join([*boards, "", "BWXF", "F"]))
    code, output, errors = command("judge", "big.txt")
    assert output == "".join(f"{k}. {fp.solve(board)}\n" for k, board in enumerate(boards, 1))
    cause = "unexpected 'X'; a board holds only B, W and F"
    assert (code, errors) == (2, f"frogpuzzle: big.txt, line 200002, position 3: {cause}\n")


@pytest.mark.parametrize(
    ("arguments", "stdin", "output", "message"),
    [
        (["solve", "F", "BXF"], b"", "0\n", "board 2, position 2: unexpected 'X'"),
        (["solve", "F", "--limit", "-1"], b"", "", "whole number"),
        (["judge", "absent.txt"], b"", "", "absent.txt: No such file"),
        (["judge", "."], b"", "", ".: "),
        (["judge"], b"F\n\xff\xfe\n", "1. 0\n", "<stdin>, line 2: the file is not UTF-8"),
        (["two-coins"], b"1 3\noo\n", "", "<stdin>, line 2: this row has 2 cells"),
        (["hide-and-seek"], b"1 " + b"9" * 9000, "", "below 2**63"),
        (["hide-and-seek", "--path"], b"99999999 0", "", "the seconds alone"),
        (["analyze", "--columns", "mvoes"], b"F", "", "unknown column 'mvoes'; choose from"),
        (["distribution", "99"], b"", "", "stops at length 32"),
        (["sample", "100", "1", "--moves", "115"], b"", "", "--non-uniform"),
        (["analyze", "BWFBBW"], b"", "", "type: echo BWFBBW | frogpuzzle analyze"),
        (["judge", "fb", "FW"], b"", "", "type: echo fb | frogpuzzle judge"),
        (["hide-and-seek", "5", "17"], b"", "", "type: echo 5 17 | frogpuzzle hide-and-seek"),
        (["hide-and-seek", "5", "x;y"], b"", "", "unrecognized arguments: x;y"),
    ],
)
def test_bad_input_exits_2_with_one_line(command, arguments, stdin, output, message):
    code, printed, errors = command(*arguments, stdin=stdin)
    assert (code, printed, errors.count("\n")) == (2, output, 1)
    assert message in errors


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ("distribution 40", "pass a limit of at most 13 (to length 1,000), or use estimate"),
        ("hardest 85", "use sample"),
        ("hardest 200", "--non-uniform"),
        ("estimate 200", "analyze a sample"),
        ("sample 20000 1 --moves 5", "leave out moves"),
        (f"solve --path F{'B' * 20_000}", "solve gives the number of moves"),
    ],
    ids=lambda text: text[:16],
)
def test_a_size_limit_comes_with_a_next_step(command, arguments, remedy):
    code, _, errors = command(*arguments.split())
    assert (code, errors.count(";")) == (2, 1)
    assert remedy in errors.partition("; ")[2]


def test_joined_files_are_refused_after_the_first(command):
    code, output, errors = command("judge", stdin=b"F\n---\nFW\n---\n")
    assert (code, output) == (2, "1. 0\n")
    assert errors.startswith("frogpuzzle: <stdin>, line 3: this board comes after line 2, which")


def test_a_closed_pipe_is_quiet(tmp_path):
    (tmp_path / "many.txt").write_text("FBWB\n" * 600_000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "judge", tmp_path / "many.txt"], **pipes) as process:
        assert process.stdout.readline() == b"1. 1\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@needs.windows
@pytest.mark.parametrize(("arguments", "code"), [("solve FBWB", 141), ("judge what?.txt", 2)])
def test_windows_calls_a_closed_pipe_and_a_bad_name_invalid_arguments(arguments, code):
    # Wine reports a closed pipe as POSIX does, so this stands in for one.
    script = """
import errno, sys
from frogpuzzle._command import actions, main
def fail(*_, **__):
    raise OSError(errno.EINVAL, "Invalid argument")
actions.print = fail
sys.exit(main())
"""
    done = subprocess.run([sys.executable, "-c", script, *arguments.split()], capture_output=True)
    assert (done.returncode, bool(done.stderr)) == (code, code == 2)


@needs.posix("limits on a file's size")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_is_cut_short_is_a_failure(tmp_path, unbuffered):
    shell = ["sh", "-c", 'ulimit -f 10; exec "$@" sample 20 9999 > out', "sh", *COMMAND]
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(shell, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, "too large" in done.stderr) == (2, True)


def test_ctrl_c_during_long_work_is_quiet():
    script = """
import signal, sys, threading
from frogpuzzle._command import main
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
sys.exit(main())
"""
    done = subprocess.run([sys.executable, "-c", script, "distribution", "32"], capture_output=True)
    assert (done.returncode, done.stderr) == (130 if os.name == "nt" else -signal.SIGINT, b"")


@needs.posix("shell")
@pytest.mark.parametrize(
    ("line", "code", "output", "errors"),
    [
        ("solve BFW >&-", 2, "", "frogpuzzle: standard output is closed\n"),
        ("judge <&-", 2, "", "frogpuzzle: standard input is closed; name a FILE\n"),
        ("solve BFW <&-", 0, "0\n", ""),
        ("judge 2>&-", 0, "1. 0\n", ""),
        ("solve F X 2>&-", 2, "0\n", ""),
        ("solve 2>&-", 2, "", ""),
    ],
)
def test_closed_streams(line, code, output, errors):
    shell = ["sh", "-c", f'exec "$@" {line}', "sh", *COMMAND]
    done = subprocess.run(shell, input="F\n-\n", capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (code, output, errors)


@pytest.fixture
def typing_judge():
    """`judge` on a terminal, once it has answered a first board."""
    ours, theirs = os.openpty()
    # A shell starts background jobs with Ctrl-C ignored, and a child would inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(
        [*COMMAND, "judge"], stdin=theirs, stdout=theirs, stderr=subprocess.PIPE
    )
    signal.signal(signal.SIGINT, previous)
    try:
        os.write(ours, b"FWBBWBW\n")
        read_until(ours, b"1. 2")
        yield ours, process
    finally:
        process.kill()


@needs.posix("terminals")
def test_typed_boards_are_answered_at_once_until_the_closing_line(typing_judge):
    keyboard, process = typing_judge
    os.write(keyboard, b"---\n")
    assert (process.wait(30), process.stderr.read()) == (0, b"")


@needs.posix("terminals")
def test_ctrl_c_at_the_prompt_is_quiet(typing_judge):
    _, process = typing_judge
    # Python misses a signal that comes in the instant before it starts to wait for input.
    time.sleep(1)
    process.send_signal(signal.SIGINT)
    assert (process.wait(30), process.stderr.read()) == (-signal.SIGINT, b"")


@needs.posix("terminals")
@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_path_in_a_terminal_names_its_moves(no_colour):
    ours, theirs = os.openpty()
    environment = {**os.environ, "NO_COLOR": no_colour, "TERM": "xterm"}
    subprocess.run(
        [*COMMAND, "solve", "--path", "FWBBWBW"], stdout=theirs, env=environment, check=True
    )
    assert (b"\x1b[" in read_until(ours, b"2  hop_right")) == (not no_colour)


@needs.posix("terminals")
def test_a_long_path_in_a_terminal_is_abridged():
    (board,) = fp.sample(3000, 1, seed=1)
    ours, theirs = os.openpty()
    last = f"{fp.solve(board, None)}  hop".encode()
    with subprocess.Popen([*COMMAND, "solve", "--path", "--limit", "none", board], stdout=theirs):
        printed = read_until(ours, last)
    assert b"moves left out" in printed
    assert len(printed) < 200_000


@needs.posix("resource usage")
@pytest.mark.slow
def test_a_large_file_streams_in_little_memory(python, tmp_path):
    fp.io.write_boards(fp.sample(100, 1_000_000, seed=1), tmp_path / "huge.txt")
    script = f"""
import resource, subprocess, sys
with open({str(tmp_path / "huge.txt")!r}) as file:
    subprocess.run({[*COMMAND, "judge"]!r}, stdin=file, stdout=subprocess.DEVNULL, check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak >> (20 if sys.platform == "darwin" else 10))
"""
    assert int(python(script)) < 90


@needs.windows
def test_a_console_is_told_to_expect_colour_codes_or_gets_none(tmp_path):
    script = """
import ctypes, msvcrt, sys
from frogpuzzle._command import main
windows, screen = ctypes.windll.kernel32, ctypes.c_void_p(msvcrt.get_osfhandle(1))
TEXT_ONLY, KNOWS_CODES = 3, 4
windows.SetConsoleMode(screen, TEXT_ONLY)
main()
text, mode = ctypes.create_unicode_buffer(1000), ctypes.c_ulong()
windows.ReadConsoleOutputCharacterW(screen, text, 999, 0, ctypes.byref(mode))
windows.GetConsoleMode(screen, ctypes.byref(mode))
open("seen", "w").write(f"{bool(mode.value & KNOWS_CODES)} {text.value}")
"""
    arguments = [sys.executable, "-c", script, "solve", "--path", "FWBBWBW"]
    subprocess.run(arguments, cwd=tmp_path, creationflags=subprocess.CREATE_NO_WINDOW, check=True)
    knows_codes, *words = (tmp_path / "seen").read_text().split()
    assert words.count("hop_right") == 2
    assert knows_codes == "True" or words[-1] == "WWbBFBW"


@pytest.mark.parametrize(("text", "seed"), [("1,3", (1, 3)), ("1,", [1]), ("-1", -1)])
def test_a_seed_may_be_a_sequence(command, text, seed):
    assert command("sample", 30, 2, "--seed", text)[1].split()[:2] == fp.sample(30, 2, seed=seed)
    assert "such as 7 or 1,3" in command("estimate", 9, f"--seed={text},,x")[2]


def test_the_bare_command_prints_the_help(command):
    assert command() == command("--help")
    assert "COMMAND" in command()[1]


def test_the_manuals_synopsis_has_every_command_and_flag(command):
    lines = re.findall(
        r"(?m)^frogpuzzle ([a-z-]+) (.*)", (ROOT / "docs/command.md").read_text("utf-8")
    )
    assert [name for name, _ in lines] == re.findall(r"(?m)^    ([a-z-]+)\b", command()[1])
    for name, synopsis in lines:
        usage = re.split(r"\n\s*\n", command(name, "--help")[1])[0]
        assert re.findall("--[a-z-]+", synopsis) == re.findall("--[a-z-]+", usage)


def test_a_file_that_is_named_like_a_board_is_read(command, tmp_path):
    (tmp_path / "FB").write_text("FBWB")
    assert command("judge", "FB") == (0, "1. 1\n", "")


@needs.child
@needs.posix("terminals")
@pytest.mark.parametrize(
    ("arguments", "flag"),
    [
        (["solve", "FBWB", NEEDS_TEN, NEEDS_TEN], "--limit none"),
        (["solve", "--path", NEEDS_TEN], "--limit none"),
        (["solve", "--limit", "10", NEEDS_TEN], None),
        (["solve", "--target", "FW", "FB"], None),
        (["solve", "FBWB"], None),
        (["two-coins"], "--max-presses none"),
    ],
)
def test_a_terminal_is_told_once_when_the_default_cut_off_hides_an_answer(arguments, flag):
    grid = "\n".join(["3 14", *corridor(11)])
    run = partial(
        subprocess.run, [*COMMAND, *arguments], input=grid, stderr=subprocess.PIPE, text=True
    )
    ours, theirs = os.openpty()
    notes = run(stdout=theirs, check=True).stderr.splitlines()
    os.close(theirs)
    os.close(ours)
    assert [flag in note for note in notes] == ([True] if flag else [])
    assert run(stdout=subprocess.PIPE).stderr == ""
