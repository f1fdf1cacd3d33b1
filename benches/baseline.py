"""The baseline: a model of Battleships and its variants for OR-Tools CP-SAT, tuned for one thread."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import product
from typing import Any

from ortools.sat.python import cp_model

Cell = tuple[int, int]


@dataclass
class Answer:
    """Up to two solutions, and the time inside the solver, without building the model."""

    solutions: list[list[str]]
    seconds: float


class FirstTwo(cp_model.CpSolverSolutionCallback):
    def __init__(self, cells: list[list[Any]]) -> None:
        super().__init__()
        self.cells = cells
        self.solutions: list[list[str]] = []

    def on_solution_callback(self) -> None:
        self.solutions.append(["".join("~#"[self.value(cell)] for cell in row) for row in self.cells])
        if len(self.solutions) == 2:
            self.stop_search()


def ways_to_lie(grids: list[list[str]], length: int) -> list[list[Cell]]:
    """The straight placements that these grids allow on their own cells: the givens, and any Retrograde pieces."""
    grid = grids[0]
    middle = "+" * (length - 2)
    looks = {(0, 1): "o"} if length == 1 else {(0, 1): f"<{middle}>", (1, 0): f"^{middle}v"}
    ways = []
    for ((down, right), look), top, left in product(looks.items(), range(len(grid)), range(len(grid[0]))):
        cells = [(top + step * down, left + step * right) for step in range(length)]
        on_board = cells[-1][0] < len(grid) and cells[-1][1] < len(grid[0])
        shown = product(grids, zip(cells, look, strict=True))
        if on_board and all(marks[row][col] in ".#" + piece for marks, ((row, col), piece) in shown):
            ways.append(cells)
    return ways


def solve(puzzle: dict[str, Any]) -> Answer:
    grid: list[str] = puzzle["grid"]
    model: Any = cp_model.CpModel()
    is_ship = [[model.new_bool_var("") for _ in row] for row in grid]
    over_cell: dict[Cell, list[Any]] = defaultdict(list)
    at_corner: dict[Cell, list[Any]] = defaultdict(list)
    for length, wanted in Counter(puzzle["fleet"]).items():
        laid = [(model.new_bool_var(""), cells) for cells in ways_to_lie([grid, puzzle.get("pieces", grid)], length)]
        model.add(sum(ship for ship, _ in laid) == wanted)
        for ship, cells in laid:
            (top, left), (bottom, right) = cells[0], cells[-1]
            for cell in cells:
                over_cell[cell].append(ship)
            for corner in product(range(top, bottom + 2), range(left, right + 2)):
                at_corner[corner].append(ship)
    for rivals in at_corner.values():
        model.add_at_most_one(rivals)
    for row, col in product(range(len(grid)), range(len(grid[0]))):
        model.add(is_ship[row][col] == sum(over_cell[row, col]))
        mark = grid[row][col]
        if mark != ".":
            model.add(is_ship[row][col] == int(mark != "~" and not mark.isdigit()))
        if mark.isdigit():
            around = [line[max(col - 1, 0) : col + 2] for line in is_ship[max(row - 1, 0) : row + 2]]
            model.add(sum(map(sum, around)) == int(mark))
    worth = is_ship
    if "digits" in puzzle:
        rows = zip(puzzle["digits"], is_ship, strict=True)
        worth = [[int(digit) * cell for digit, cell in zip(*row, strict=True)] for row in rows]
    lines = [*worth, *zip(*worth, strict=True)]
    for line, tally in zip(lines, puzzle["rows"] + puzzle["cols"], strict=True):
        if tally is not None:
            model.add(sum(line) == tally)

    solver, found = cp_model.CpSolver(), FirstTwo(is_ship)
    settings = solver.parameters
    settings.enumerate_all_solutions, settings.num_workers = True, 1
    # On puzzles this small, each of these costs more than it saves.
    settings.cp_model_presolve = False
    settings.linearization_level = settings.cp_model_probing_level = settings.symmetry_level = 0
    solver.solve(model, found)
    return Answer(found.solutions[:2], solver.wall_time)
