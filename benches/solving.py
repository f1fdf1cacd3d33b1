"""Times seabattle and CP-SAT on one set of puzzles, after checking that both give the same answers."""

import json
import statistics
import sys
from pathlib import Path

from program import Json, measure, results

SOLVE = ["solve", "--json", "--brief", "--jobs", "1", "set.jsonl"]
# Our time is the best of so many runs.
RUNS = 5
# If CP-SAT takes this long on average, each puzzle is also timed in a process of its own.
# On quicker sets that would measure little but the start of the process.
SLOW_SECONDS = 0.05


def compare(name: str, puzzles: list[Json], folder: Path) -> float:
    """Prints the set's figures, and returns CP-SAT's mean seconds for a puzzle."""
    import baseline  # Loaded late: a child's peak memory starts from its parent's.

    own = best_seconds(puzzles, folder) / len(puzzles)
    theirs = [baseline.solve(puzzle) for puzzle in puzzles]
    for number, (result, answer) in enumerate(zip(results(folder), theirs, strict=True), 1):
        if not agrees(result, answer.solutions):
            sys.exit(f"{name}: the answers to puzzle {number} differ")
    other = statistics.mean(answer.seconds for answer in theirs)
    print(f"{name}: {len(puzzles)} puzzles, {1000 * own:.3f} ms each, CP-SAT {1000 * other:.1f}: {other / own:.1f}x")
    if other >= SLOW_SECONDS:
        pairs = zip(puzzles, theirs, strict=True)
        ratios = [answer.seconds / best_seconds([puzzle], folder) for puzzle, answer in pairs]
        spread = f"from {min(ratios):.1f}x to {max(ratios):.1f}x"
        print(f"{name}, one process each: median {statistics.median(ratios):.1f}x, {spread}")
    return other


def best_seconds(puzzles: list[Json], folder: Path) -> float:
    """Our time for all of the puzzles in one process."""
    (folder / "set.jsonl").write_text("".join(json.dumps(puzzle) + "\n" for puzzle in puzzles))
    return min(measure(SOLVE, folder).seconds for _ in range(RUNS))


def agrees(result: Json, solutions: list[list[str]]) -> bool:
    status = ["none", "unique", "multiple"][len(solutions)]
    return result["status"] == status and (status != "unique" or [result["solution"]] == solutions)
