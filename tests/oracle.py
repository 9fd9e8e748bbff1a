"""The three puzzles in plain Python, straight from their definitions. It shares no code with the
package. The tests compare answers with it, and the benchmark compares times.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from itertools import product

OFFSETS = {"walk_left": -1, "walk_right": 1, "hop_left": -2, "hop_right": 2}
PRESSES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

Coin = tuple[int, int] | None


def all_boards(length: int) -> list[str]:
    rows = ["".join(tiles) for tiles in product("BW", repeat=length - 1)]
    return [row[:frog] + "F" + row[frog:] for frog in range(length) for row in rows]


def inner_whites(board: str) -> int:
    return board.replace("F", "").strip("W").count("W")


def black_runs(board: str) -> int:
    return len(board.replace("F", "").replace("W", " ").split())


def min_flips(board: str) -> int:
    tiles = board.replace("F", "")
    ends = range(len(tiles) + 1)
    return min(
        tiles[:i].count("B") + tiles[i:j].count("W") + tiles[j:].count("B")
        for i in ends
        for j in ends[i:]
    )


def neighbors(board: str) -> dict[str, str]:
    frog = board.index("F")
    found = {}
    for move, offset in OFFSETS.items():
        if 0 <= frog + offset < len(board):
            cells = list(board)
            tile = cells[frog + offset]
            cells[frog] = tile if abs(offset) == 1 else "W" if tile == "B" else "B"
            cells[frog + offset] = "F"
            found[move] = "".join(cells)
    return found


def search(sources: Iterable[str]) -> dict[str, int]:
    """The distance from the nearest source to every board, nearest first."""
    distances = dict.fromkeys(sources, 0)
    queue = deque(distances)
    while queue:
        board = queue.popleft()
        for after in neighbors(board).values():
            if after not in distances:
                distances[after] = distances[board] + 1
                queue.append(after)
    return distances


def fewest_moves(length: int) -> dict[str, int]:
    return search(board for board in all_boards(length) if inner_whites(board) == 0)


def naive_moves(board: str) -> int:
    """Tries each nearest solved row in each direction, with a search over real moves."""
    tiles, ends = board.replace("F", ""), range(len(board))
    goals = {("W" * i + "B" * (j - i)).ljust(len(tiles), "W") for i in ends for j in ends[i:]}
    plans = [[i for i, tile in enumerate(tiles) if tile != goal[i]] for goal in goals]
    fewest = min(map(len, plans))
    best = [plan[::way] for plan in plans if len(plan) == fewest for way in (1, -1)]
    return min(_moves_to_flip(board, plan) for plan in best)


def _moves_to_flip(board: str, order: list[int]) -> int:
    """The fewest moves that flip these tiles in this order, and never change another."""
    rows = [board.replace("F", "")]
    for i in order:
        rows.append(rows[-1][:i] + ("W" if rows[-1][i] == "B" else "B") + rows[-1][i + 1 :])
    stage = {row: number for number, row in enumerate(rows)}
    seen, layer, moves = {board}, {board}, 0
    while all(each.replace("F", "") != rows[-1] for each in layer):
        layer = {
            after
            for each in layer
            for after in neighbors(each).values()
            if stage.get(after.replace("F", ""), -1) - stage[each.replace("F", "")] in (0, 1)
            and after.replace("F", "") in stage
        } - seen
        seen |= layer
        moves += 1
    return moves


def judge(board: str) -> int:
    """Breadth-first search to nine moves."""
    seen, layer = {board}, {board}
    for moves in range(10):
        if any(inner_whites(board) == 0 for board in layer):
            return moves
        if moves < 9:
            layer = {after for board in layer for after in neighbors(board).values()} - seen
            seen |= layer
    return -1


def analysis(length: int) -> dict[str, dict[str, int]]:
    """The numeric columns of `analyze` for every board of one length."""
    distances = fewest_moves(length)
    rows: dict[str, dict[str, int]] = {}
    for board, moves in distances.items():
        whites = inner_whites(board)
        nearer = [rows[b] for b in neighbors(board).values() if distances[b] == moves - 1]
        rows[board] = {
            "length": length,
            "moves": moves,
            "solutions": sum(row["solutions"] for row in nearer) if moves else 1,
            "best_first_moves": len(nearer),
            "detours": min(
                (row["detours"] + (row["inner_whites"] > whites) for row in nearer), default=0
            ),
            "min_flips": min_flips(board),
            "black_runs": black_runs(board),
            "inner_whites": whites,
        }
    return rows


def coins_of(rows: list[str]) -> tuple[Coin, ...]:
    return tuple((r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "o")


def press(rows: list[str], coins: tuple[Coin, ...], name: str) -> tuple[Coin, ...]:
    def slide(coin: Coin) -> Coin:
        if coin is None:
            return None
        r, c = coin[0] + PRESSES[name][0], coin[1] + PRESSES[name][1]
        if not (0 <= r < len(rows) and 0 <= c < len(rows[0])):
            return None
        return coin if rows[r][c] == "#" else (r, c)

    return tuple(map(slide, coins))


def two_coins(rows: list[str], coins: tuple[Coin, ...]) -> int:
    seen, layer, presses = {coins}, {coins}, 0
    while layer:
        if any(pair.count(None) == 1 for pair in layer):
            return presses
        layer = {press(rows, pair, name) for pair in layer for name in PRESSES} - seen
        seen |= layer
        presses += 1
    return -1


def alone(rows: list[str]) -> int | None:
    """The fewest presses that drop a coin if the other is taken away."""
    layer: set[tuple[Coin, ...]] = {(coin,) for coin in coins_of(rows)}
    seen, presses = layer, 0
    while layer and (None,) not in layer:
        layer = {press(rows, coin, name) for coin in layer for name in PRESSES} - seen
        seen = seen | layer
        presses += 1
    return presses if layer else None


def hide_and_seek(start: int, target: int) -> int:
    """The usual recursion on half the target."""
    if target <= start:
        return start - target
    if target == 1:
        return 1
    if target % 2:
        return 1 + min(hide_and_seek(start, target - 1), hide_and_seek(start, target + 1))
    return min(target - start, 1 + hide_and_seek(start, target // 2))
