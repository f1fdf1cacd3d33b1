"""Reads a set of puzzles as it is published: a file, a folder or a zip archive.

The program reads the puzzles themselves. This only takes them out of their containers.
"""

import json
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePath

from program import Json, measure, results

# In a folder or an archive, other files are models, notes or metadata.
PUZZLE_SUFFIXES = {".dzn", ".json", ".jsonl", ".pl", ".txt"}
# The program ends with 2 if it refuses a puzzle, and goes on with the others.
CONVERT_STATUSES = (0, 2)

# A name for messages, and bytes that the program can read.
Part = tuple[str, bytes]


def read(path: Path) -> list[Json]:
    """The set's puzzles in our JSON. One that the program refuses is named, and left out."""
    if not path.exists():
        sys.exit(f"{path}: there is no such file or folder")
    parts = [part for name, content in files_of(path) for part in unwrapped(name, content)]
    puzzles = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, content in parts:
            (folder / name).write_bytes(content)
            measure(["convert", "--to", "json", "--", name], folder, CONVERT_STATUSES)
            for item in results(folder):
                if "error" in item:
                    print(f"{path.name}: left out: {item['error']}")
                else:
                    puzzles.append(item)
    if not puzzles:
        sys.exit(f"{path}: there are no puzzles in it")
    return puzzles


def files_of(path: Path) -> Iterator[Part]:
    if path.is_dir():
        for file in sorted(path.iterdir()):
            if holds_puzzles(file):
                yield file.name, file.read_bytes()
    elif zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            for member in sorted(archive.namelist()):
                if holds_puzzles(PurePath(member)):
                    yield PurePath(member).name, archive.read(member)
    else:
        yield path.name, path.read_bytes()


def holds_puzzles(file: PurePath) -> bool:
    return file.suffix in PUZZLE_SUFFIXES and not file.name.startswith(".")


def unwrapped(name: str, content: bytes) -> list[Part]:
    """Each puzzle of a puzzlekit file, which is `{"data": {ID: {"problem": TEXT}}}`. Any other file stays whole."""
    try:
        cases = json.loads(content)["data"]
        return [(f"{PurePath(key).name}.txt", case["problem"].encode()) for key, case in cases.items()]
    except (ValueError, KeyError, TypeError):
        return [(name, content)]
