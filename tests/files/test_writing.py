"""A file that is written replaces the old one whole, or leaves it alone."""

import errno
import os
import stat
from pathlib import Path

import needs
import pytest

import frogpuzzle as fp


def write(path):
    fp.io.write_answers([7], path)


@needs.posix("limits on a file's size")
def test_a_full_disk_costs_no_old_file(python, tmp_path):
    folder = tmp_path / "out"
    folder.mkdir()
    for name in ("plain.svg", "linked.svg"):
        (folder / name).write_text("old")
    (folder / "twin.svg").hardlink_to(folder / "linked.svg")
    script = f"""
import os, resource, frogpuzzle as fp
from functools import partial
os.chdir({str(folder)!r})
writers = partial(fp.io.write_boards, ["F"] * 999), partial(fp.io.write_answers, [0] * 999)
picture = fp.show("BFW")
resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
for write in (*writers, picture.save):
    for name in ("plain.svg", "linked.svg", "new.svg"):
        try:
            write(name)
        except OSError as error:
            print(error.filename)
"""
    assert python(script).split() == ["plain.svg", "linked.svg", "new.svg"] * 3
    assert [path.read_text() for path in folder.iterdir()] == ["old"] * 3


@needs.posix("links and permissions")
def test_permissions_stay_and_links_are_followed(tmp_path):
    real, link, twin, usual = (tmp_path / name for name in ("real", "link", "twin", "usual"))
    link.symlink_to("real")
    write(link)
    usual.touch()
    assert real.stat().st_mode == usual.stat().st_mode
    real.write_text("old")
    real.chmod(0o640)
    write(link)
    assert (link.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o640)
    twin.hardlink_to(real)
    fp.io.write_answers([8], twin)
    assert real.read_text() == "1. 8\n"


def test_a_device_stays_one():
    write(os.devnull)
    assert stat.S_ISCHR(Path(os.devnull).stat().st_mode)


@needs.posix("named pipes")
def test_pipes_and_descriptors(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write(tmp_path / "pipe")
    assert os.read(reader, 99) == b"1. 7\n"
    os.close(reader)
    with (tmp_path / "open").open("w+") as file:
        write(f"/dev/fd/{file.fileno()}")
        file.seek(0)
        assert file.read() == "1. 7\n"


def test_an_open_file_may_be_written_by_its_name(tmp_path):
    with (tmp_path / "open").open("w"):
        write(tmp_path / "open")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"1. 7\n"]


def test_an_error_names_the_destination(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"answers\.txt'$"):
        write(tmp_path / "absent" / "answers.txt")


def test_a_folders_name_makes_no_file(tmp_path):
    for ending in ("/", "/.", os.sep):
        with pytest.raises(IsADirectoryError, match="names a folder"):
            write(f"{tmp_path / 'new'}{ending}")
    assert not list(tmp_path.iterdir())


def test_wrong_arguments_are_named(tmp_path):
    with pytest.raises(TypeError, match="a path or an open file, not NoneType"):
        write(None)
    with pytest.raises(TypeError, match="row 1: an answer must be an integer, not NoneType"):
        fp.io.write_answers([1, None], tmp_path / "out")


@pytest.mark.parametrize("answers", [[], [1]])
def test_writing_renews_the_time_even_of_an_empty_file(tmp_path, answers):
    path = tmp_path / "out"
    path.touch()
    made = path.stat().st_mtime
    os.utime(path, (1000, 1000))
    fp.io.write_answers(answers, path)
    assert path.stat().st_mtime >= made


@needs.posix("owners")
def test_a_file_whose_owner_cannot_be_set_is_written_in_place(tmp_path, monkeypatch):
    def unmapped(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    path = tmp_path / "boards.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "chown", unmapped)
    fp.io.write_boards(["F"], path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("F\n---\n", [path])


def test_an_answer_that_the_judge_would_not_give_is_refused(tmp_path):
    path = tmp_path / "answers.txt"
    with pytest.raises(fp.InvalidInputError, match=r"row 1: .* is 10, .*limit=10.*limit=None"):
        fp.io.write_answers([9, 10], path)
    assert not path.exists()
    for limit in (11, None):
        fp.io.write_answers([-1, 10], path, limit=limit)
        assert path.read_text() == "1. -1\n2. 10\n"
