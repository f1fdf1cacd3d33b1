"""Times seabattle against CP-SAT in one run, after checking that both give the same answers.

    cargo build --release && python3 benches/compare.py [FILE.jsonl ...]

Without files it takes the collection in puzzles/, and also times the other commands. The cost of
generating is given against the first file, and each variant's own puzzles are solved too. It needs a
Unix, for the memory figures.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BINARY = ROOT / "target" / "release" / "seabattle"
COLLECTION = [ROOT / "puzzles" / f"{side}x{side}.jsonl" for side in (10, 6, 8, 15)]
# How many puzzles of each level are made.
LEVELS = {"easy": 500, "medium": 500, "hard": 500, "expert": 500, "master": 50}
VARIANTS = ["digital", "minesweeper", "retrograde"]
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
    "generate -n 17400 --seed 1 --level easy -o book.pdf",
]


@dataclass
class Cost:
    seconds: float
    cores: float
    megabytes: float


def measure(arguments: list[str], folder: Path) -> Cost:
    """Runs the whole process, with its results going to the file `out`."""
    with (folder / "out").open("wb") as out:
        start = time.perf_counter()
        child = subprocess.Popen([BINARY, *arguments], stdout=out, stderr=subprocess.DEVNULL, cwd=folder)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in (0, 1):
        sys.exit(f"seabattle {' '.join(arguments)} ended with {child.returncode}")
    return Cost(seconds, (usage.ru_utime + usage.ru_stime) / seconds, usage.ru_maxrss / 1000)


def compare(file: Path, folder: Path) -> float:
    """Prints one file's figures, and returns CP-SAT's mean seconds for a puzzle."""
    import baseline  # Loaded late: a child's peak memory starts from its parent's.

    arguments = ["solve", "--json", "--brief", "--jobs", "1", str(file.resolve())]
    measure(arguments, folder)
    ours = [json.loads(line) for line in (folder / "out").read_text().splitlines()]
    theirs = [baseline.solve(json.loads(line)) for line in file.read_text().splitlines()]
    for number, (result, answer) in enumerate(zip(ours, theirs, strict=True), 1):
        status = ["none", "unique", "multiple"][len(answer.solutions)]
        if result["status"] != status or (status == "unique" and [result["solution"]] != answer.solutions):
            sys.exit(f"{file}: the answers to puzzle {number} differ")
    own = min(measure(arguments, folder).seconds for _ in range(5)) / len(ours)
    other = sum(answer.seconds for answer in theirs) / len(theirs)
    print(f"{file.name}: {len(ours)} puzzles, {1000 * own:.3f} ms each, CP-SAT {1000 * other:.1f}: {other / own:.1f}x")
    return other


def main(files: list[Path]) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for line in [] if files else OTHER_WORK:
            cost = measure(line.split(), folder)
            print(f"{line}: {cost.seconds:.3f} s, {cost.cores:.1f} cores, {cost.megabytes:.0f} MB")
        proof = [compare(file, folder) for file in files or COLLECTION][0]
        for variant, level in product(["classic", *VARIANTS], LEVELS):
            line = f"generate --json -n {LEVELS[level]} --seed 1 --jobs 1 --variant {variant} --level {level}"
            each = measure(line.split(), folder).seconds / LEVELS[level]
            print(f"a certified {level} {variant} puzzle: {1000 * each:.2f} ms, {each / proof:.2f} of a CP-SAT proof")
        for variant in VARIANTS:
            measure(f"generate -n 200 --seed 1 --variant {variant} --level mixed -o {variant}.jsonl".split(), folder)
            compare(folder / f"{variant}.jsonl", folder)


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
