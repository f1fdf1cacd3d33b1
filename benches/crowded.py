"""Makes big, crowded boards that have tallies and no givens, like those of the MiniZinc benchmarks.

    python3 benches/crowded.py [SEED] > crowded.jsonl

Each has a solution, and most have several. No solver has a say in which boards are kept.
"""

import json
import random
import sys
from itertools import product

from program import Json

Cell = tuple[int, int]

# The side and the longest ship of each kind of board, as in the MiniZinc benchmarks.
KINDS = [(12, 5), (12, 6), (13, 5), (13, 6), (14, 6), (15, 6), (15, 7)]
BOARDS_OF_A_KIND = 5
MOST_OF_A_LENGTH = 4
# The share of a board's cells that are ships.
LEAST_SHARE, MOST_SHARE = 0.30, 0.35


def boards(seed: int = 1) -> list[Json]:
    chance = random.Random(seed)
    return [
        {"id": f"crowded-{side}-{longest}-{number}", **board(side, longest, chance)}
        for (side, longest), number in product(KINDS, range(BOARDS_OF_A_KIND))
    ]


def board(side: int, longest: int, chance: random.Random) -> Json:
    ships = None
    while ships is None:
        fleet = crowded_fleet(side, longest, chance)
        ships = laid(fleet, side, chance)
    return {
        "width": side,
        "height": side,
        "fleet": fleet,
        "rows": [sum(row == line for row, _ in ships) for line in range(side)],
        "cols": [sum(col == line for _, col in ships) for line in range(side)],
        "grid": ["." * side] * side,
    }


def crowded_fleet(side: int, longest: int, chance: random.Random) -> list[int]:
    """The lengths of a fleet that fills the wanted share of the board, the longest first."""
    while True:
        fleet = [length for length in range(longest, 0, -1) for _ in range(below(MOST_OF_A_LENGTH + 1, chance))]
        if longest in fleet and LEAST_SHARE <= sum(fleet) / side**2 <= MOST_SHARE:
            return fleet


def laid(fleet: list[int], side: int, chance: random.Random) -> set[Cell] | None:
    """The cells of the ships, each put at random where it touches no other; or None if one finds no room."""
    ships: set[Cell] = set()
    closed: set[Cell] = set()
    for length in fleet:
        free = [cells for cells in places(length, side) if closed.isdisjoint(cells)]
        if not free:
            return None
        for row, col in free[below(len(free), chance)]:
            ships.add((row, col))
            closed.update(product(range(row - 1, row + 2), range(col - 1, col + 2)))
    return ships


def places(length: int, side: int) -> list[list[Cell]]:
    starts = product(range(side), range(side - length + 1))
    across = [[(row, left + step) for step in range(length)] for row, left in starts]
    down = [[(col, row) for row, col in cells] for cells in across]
    return across + down


def below(limit: int, chance: random.Random) -> int:
    """Of Python's generator, only `random` is promised to give the same numbers in every version."""
    return int(chance.random() * limit)


if __name__ == "__main__":
    for puzzle in boards(*map(int, sys.argv[1:2])):
        print(json.dumps(puzzle, separators=(",", ":")))
