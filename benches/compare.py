"""Times seabattle against CP-SAT in one run, and times its other work.

    cargo build --release && python3 benches/compare.py [--only PART] [SET ...]

A set is a file, a folder or a zip archive of puzzles, in any format that the program reads, or a file
of puzzlekit-dataset. docs/performance.md says where the published sets are to be had. With sets, it
solves those, and gives the cost of generating against the first. Without, it solves our own, and also
times the other commands.
"""

import argparse
import tempfile
from itertools import product
from pathlib import Path

import crowded
import puzzle_sets
from program import ROOT, measure, results
from solving import compare

PARTS = ["work", "pdf", "solving", "crowded", "generating"]
PARTS_FOR_GIVEN_SETS = ["solving", "generating"]
COLLECTION = [ROOT / "puzzles" / f"{side}x{side}.jsonl" for side in (10, 6, 8, 15)]
# How many puzzles of each level are made.
LEVELS = {"easy": 500, "medium": 500, "hard": 500, "expert": 500, "master": 50}
VARIANTS = ["digital", "minesweeper", "retrograde"]
LONG_BOOKLET = "generate -n 17400 --seed 1 --level easy"
OTHER_WORK = [
    "sheet",
    "generate -n 30 --seed 1 -o class.pdf",
    "generate -n 20 --seed 1 --jobs 1 --size 15 -o out.jsonl",
    "generate -n 10 --seed 1 --jobs 1 --size 20 -o out.jsonl",
    "fleet -n 10000 --seed 1 --jobs 1 -o few.txt",
    "fleet -n 100000 --seed 1 -o many.txt",
    "verify few.txt",
    "verify many.txt",
    "count",
    "count --rules five-ships",
    "count --chances",
    "generate -n 100000 --seed 1 --level easy -o out.jsonl",
    "generate -n 1600 --seed 1 --level easy -o book.pdf",
]


def time_command(line: str, folder: Path) -> float:
    """Prints what the command costs, and returns its seconds."""
    cost = measure(line.split(), folder)
    print(f"{line}: {cost.seconds:.3f} s, {cost.cores:.1f} cores, {cost.megabytes:.0f} MB")
    return cost.seconds


def time_long_booklet(folder: Path) -> None:
    as_pdf = time_command(f"{LONG_BOOKLET} -o book.pdf", folder)
    as_json = time_command(f"{LONG_BOOKLET} -o out.jsonl", folder)
    print(f"{LONG_BOOKLET}: PDF takes {as_pdf / as_json:.2f} times as long as JSON")


def time_generating(proof_seconds: float, folder: Path) -> None:
    """Times each level of each variant, and then the solving of each variant's own puzzles."""
    for variant, level in product(["classic", *VARIANTS], LEVELS):
        line = f"generate --json -n {LEVELS[level]} --seed 1 --jobs 1 --variant {variant} --level {level}"
        each = measure(line.split(), folder).seconds / LEVELS[level]
        share = each / proof_seconds
        print(f"a certified {level} {variant} puzzle: {1000 * each:.2f} ms, {share:.2f} of a CP-SAT proof")
    for variant in VARIANTS:
        measure(f"generate --json -n 200 --seed 1 --variant {variant} --level mixed".split(), folder)
        compare(variant, results(folder), folder)


def run(parts: list[str], sets: list[Path], folder: Path) -> None:
    if "work" in parts:
        for line in OTHER_WORK:
            time_command(line, folder)
    if "pdf" in parts:
        time_long_booklet(folder)
    if "crowded" in parts:
        compare("crowded", crowded.boards(), folder)
    if "solving" in parts or "generating" in parts:
        solved = sets if "solving" in parts else sets[:1]
        proofs = [compare(path.resolve().name, puzzle_sets.read(path), folder) for path in solved]
        if "generating" in parts:
            time_generating(proofs[0], folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="*", type=Path, metavar="SET")
    parser.add_argument("--only", action="append", choices=PARTS, help="run only this part; may be repeated")
    options = parser.parse_args()
    parts = options.only or (PARTS_FOR_GIVEN_SETS if options.sets else PARTS)
    with tempfile.TemporaryDirectory() as folder:
        run(parts, options.sets or COLLECTION, Path(folder))


if __name__ == "__main__":
    main()
