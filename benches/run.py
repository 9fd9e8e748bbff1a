"""Times the installed package, beside its baselines and targets. Needs pandas, polars and cargo.

Usage: python benches/run.py [SECTION]...
The sections are solving, solutions, batches, lengths, player, difficulty, crosstab, full_size,
coins, seeking and pyodide.
"""

import sys
from pathlib import Path


def main() -> None:
    # The plain Python baselines are the tests' oracle.
    sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
    from browser import pyodide
    from sisters import coins, seeking
    from tables import batches, crosstab

    from frog import difficulty, full_size, lengths, player, solutions, solving

    frog = (solving, solutions, batches, lengths, player, difficulty, crosstab, full_size)
    sections = {section.__name__: section for section in (*frog, coins, seeking, pyodide)}
    if not set(sys.argv[1:]) <= set(sections):
        sys.exit(__doc__)
    for name in sys.argv[1:] or sections:
        sections[name]()


if __name__ == "__main__":
    main()
