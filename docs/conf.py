"""Sphinx's settings for the manual as a site. CONTRIBUTING.md has the command that builds it.

The source folder is the whole repository, so that the pages' links work both there and here. The
pages are plain Markdown, and `setup` adds the few things that only Sphinx understands.
"""

import inspect
import re
import shutil
from pathlib import Path
from typing import get_args

from sphinx.application import Sphinx

import frogpuzzle

project = "frogpuzzle"
release = frogpuzzle.__version__
extensions = ["myst_nb", "numpydoc", "sphinx.ext.autodoc"]
root_doc = "README"
include_patterns = ["*.md", "docs/*.md", "docs/*.ipynb", "docs/api/*.rst", "examples/README.md"]
exclude_patterns = [".*", "target", "site"]

html_theme = "furo"
html_title = f"frogpuzzle {release}"
html_show_copyright = False
html_copy_source = False

# Quotes such as those of "stop" are code, and must survive copying.
smartquotes = False
myst_heading_anchors = 3
# A test checks that the notebook's stored outputs are current.
nb_execution_mode = "off"

default_role = "code"
autodoc_typehints = "none"
numpydoc_show_class_members = False
numpydoc_validation_checks = {
    "all",
    "GL01",  # Our summaries start on the line of the opening quotes.
    "GL02",  # A doc comment in Rust has no closing quotes.
    "ES01",  # Not every function needs a longer description,
    "SA01",  # or a list of related ones.
}
# Users do not construct these results, so their fields are described as attributes.
numpydoc_validation_overrides = {
    "PR01": ["^How a player's", "^The exact", "^An estimate", "^How many"]
}

_GROUPS = {
    "Using it": [
        "docs/puzzles",
        "docs/solving",
        "docs/grading",
        "docs/difficulty",
        "docs/sampling",
        "docs/laws",
        "docs/two-coins",
        "docs/hide-and-seek",
        "docs/command",
        "docs/recipes",
        "docs/study",
        "examples/README",
    ],
    "Looking things up": [
        "docs/reference",
        "docs/limits",
        "docs/speed",
        "docs/glossary",
        "CHANGELOG",
    ],
    "Why it is right": ["docs/algorithm", "docs/solutions", "docs/counting", "docs/law-proofs"],
    "Maintaining it": ["CONTRIBUTING", "docs/kernels"],
}
_MODULES = (frogpuzzle, frogpuzzle.io, frogpuzzle.two_coins, frogpuzzle.hide_and_seek)
_API_FOLDER = Path(__file__).parent / "api"


def _write_api_pages(app: Sphinx) -> None:
    """Writes a page for each public name."""
    shutil.rmtree(_API_FOLDER, ignore_errors=True)
    _API_FOLDER.mkdir()
    for module in _MODULES:
        for name in module.__all__:
            value, full_name = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.ismodule(value):
                continue
            title = full_name.removeprefix("frogpuzzle.")
            page = f":orphan:\n\n``{title}``\n{'=' * (len(title) + 4)}\n\n"
            page += f".. currentmodule:: {module.__name__}\n\n{_directive(name, value)}\n"
            # `Grade` and `grade` would be one file on Windows and macOS.
            suffix = "-class" if inspect.isclass(value) else ""
            (_API_FOLDER / f"{full_name}{suffix}.rst").write_text(page, "utf-8")


def _directive(name: str, value: object) -> str:
    if inspect.isclass(value):
        members = "   :members:\n   :inherited-members: list, ValueError, Exception, BaseException"
        return f".. autoclass:: {name}\n{members}"
    if inspect.isroutine(value):
        return f".. autofunction:: {name}"
    if isinstance(value, tuple):
        return f".. py:data:: {name}\n   :value: {value}\n\n   The names of the steps, in order."
    return f".. py:data:: {name}\n\n   The type of a step's name: one of ``{get_args(value)}``."


def _add_navigation(app: Sphinx, name: str, source: list[str]) -> None:
    """Gives the front page the site's contents, and links the reference's names to their pages."""
    if name == root_doc:
        for caption, pages in _GROUPS.items():
            lines = ["```{toctree}", ":hidden:", f":caption: {caption}", *pages, "```"]
            source[0] += "\n" + "\n".join(lines) + "\n"
    elif name == "docs/reference":
        source[0] = re.sub(r"(?m)^- `([\w.]+)`", r"- {py:obj}`\1 <frogpuzzle.\1>`", source[0])


def _copy_front_page(app: Sphinx, error: Exception | None) -> None:
    """A web server looks for `index.html`."""
    if error is None:
        shutil.copy(app.outdir / f"{root_doc}.html", app.outdir / "index.html")


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _write_api_pages)
    app.connect("source-read", _add_navigation)
    app.connect("build-finished", _copy_front_page)
