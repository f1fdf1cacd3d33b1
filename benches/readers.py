"""Gives each reader an input of the usual size and one ten times as big, under a memory cap.

    cargo build --release && python3 benches/readers.py

A linear reader takes about ten times as long on the second, or less. It needs a Unix.
"""

import json
import os
import resource
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from program import BINARY

# The bigger input is just under the limit of 1 MiB for a line or a board.
USUAL_BYTES = 100_000
MEMORY_CAP = 1 << 30

VERIFY = ["verify", "--json", "--jobs", "1"]
CONVERT = ["convert", "--to", "code", "--jobs", "1"]
REFEREE = ["referee", "--json"]
# The list is read, and then refused for want of a puzzle.
ROSTER = ["print", os.devnull, "-o", "none.pdf", "--roster"]

GRID = "####..###.\n..........\n###..##.##\n..........\n##..#..#..\n..........\n#..#......\n" + "..........\n" * 3
MATRIX = json.dumps([[int(mark == "#") for mark in row] for row in GRID.split()], separators=(",", ":"))
PUZZLE = "< . . 2\n. . . 0\n. . . 1\n1 1 1\n"
JSON_PUZZLE = '{"fleet":[2,1],"rows":[2,0,1],"cols":[1,1,1]}'
MINIZINC = "maxship = 2;\nship = [1,1];\nhint = [|3,0,0|0,0,0|0,0,0|];\nrowsum = [2,0,1];\ncolsum = [1,1,1];\n"
FATHOM = "START-NEW-BOARD 3 3\nPLACESHIP 2\nPLACESHIP 1\nRow tallies: 2 0 1\nColumn tallies: 1 1 1\n====\n"
IST = "ROW 7 0 7 0 4 0 2 0 0 0\nCOLUMN 4 3 2 2 1 1 2 2 2 1\n1\nHINT 0 0 L\n"
SAVE = "SAVEFILE:1:x\nGAME:5:Boats\nPARAMS:9:3x3f2,1,1\nDESC:13:1,1,1,2,0,1,L\n"


def repeated(unit: str, before: str = "", after: str = "") -> Callable[[int], str]:
    return lambda size: before + unit * (size // len(unit.encode())) + after + "\n"


def numbered(line: str, before: str = "") -> Callable[[int], str]:
    """Lines that all differ: `{}` in `line` stands for some letters."""
    letters = str.maketrans("0123456789", "aeioulmnrs")
    return lambda size: (
        before + "".join(line.format(f"{index:06}".translate(letters)) for index in range(size // (len(line) + 4)))
    )


INPUTS: list[tuple[str, list[str], Callable[[int], str]]] = [
    ("grids", VERIFY, repeated(GRID + "\n")),
    ("grids with no gap", VERIFY, repeated(GRID)),
    ("matrices on one line", VERIFY, repeated(MATRIX + ",", "[", MATRIX + "]")),
    ("one line of marks", VERIFY, repeated("#.")),
    ("one line of ships", VERIFY, repeated("A1-A2 ")),
    ("typed puzzles with no gap", CONVERT, repeated("fleet: 2 1\n" + PUZZLE)),
    ("JSON on one line", CONVERT, repeated(JSON_PUZZLE + ",", "[", JSON_PUZZLE + "]")),
    ("puzz.link addresses", CONVERT, repeated("https://puzz.link/p?battleship/3/3/1112013n/2/21o/11g\n")),
    ("puzz.link files", CONVERT, repeated("pzprv3\nbattleship\n2\n3\n1\n21o\n. 1 1 0\n2 3 . .\n0 . . .\n")),
    ("Boats ids", CONVERT, repeated("3x3f2,1,1:1,1,1,2,0,1,L\n")),
    ("Boats saves", CONVERT, repeated(SAVE)),
    ("janko.at", CONVERT, repeated("3 3 1 1\n1 1 1\n2 0 1\nw - -\n- - -\n- - -\n")),
    ("CSPLib, one fact", CONVERT, repeated("l@[1,1],", "problem(1,[2:1,1:1],[2,0,1],[1,1,1],[", "]).")),
    ("MiniZinc", CONVERT, repeated(MINIZINC)),
    ("Fathom It!", CONVERT, repeated(FATHOM)),
    ("CSC384", CONVERT, repeated("201\n111\n11\n<00\n000\n000\n")),
    ("IST", CONVERT, repeated(IST)),
    ("a game record", REFEREE, repeated("Red: A1 miss; Blue: A1 no hit\n")),
    ("a class list", ROSTER, numbered("1001,Ann L{},11\n", "ID,Name,Points\n")),
]


@dataclass
class Cost:
    seconds: float
    megabytes: float
    status: int


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def measure(arguments: list[str], text: str, folder: Path) -> Cost:
    """The processor time and the peak resident size of one run."""
    (folder / "input.txt").write_text(text)
    child = subprocess.Popen(
        [BINARY, *arguments, "input.txt"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=folder,
        preexec_fn=cap_memory,
    )
    _, status, usage = os.wait4(child.pid, 0)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status))


def main() -> None:
    print("| input | time, big over usual | MB, big | status |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments, make in INPUTS:
            usual, big = (measure(arguments, make(size), Path(folder)) for size in (USUAL_BYTES, 10 * USUAL_BYTES))
            if big.status not in (0, 1, 2):
                raise SystemExit(f"{name}: the run ended with {big.status}")
            print(f"| {name} | {big.seconds / usual.seconds:.1f} | {big.megabytes:.0f} | {big.status} |")


if __name__ == "__main__":
    main()
