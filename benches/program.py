"""Runs the release build of seabattle, and says what a run cost. It needs a Unix, for the memory figures."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
BINARY = ROOT / "target" / "release" / "seabattle"
# The exit statuses that are not failures.
YES_OR_NO = (0, 1)

Json = dict[str, Any]


@dataclass
class Cost:
    seconds: float
    cores: float
    megabytes: float


def measure(arguments: list[str], folder: Path, statuses: tuple[int, ...] = YES_OR_NO) -> Cost:
    """Runs the whole process in the folder, where it leaves its results for `results`."""
    with (folder / "out").open("wb") as out, (folder / "err").open("wb") as err:
        start = time.perf_counter()
        child = subprocess.Popen([BINARY, *arguments], stdout=out, stderr=err, cwd=folder)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in statuses:
        sys.exit(f"{(folder / 'err').read_text()}seabattle {' '.join(arguments)} ended with {child.returncode}")
    return Cost(seconds, (usage.ru_utime + usage.ru_stime) / seconds, usage.ru_maxrss / 1000)


def results(folder: Path) -> list[Json]:
    """The JSON lines of the last run in this folder."""
    return [json.loads(line) for line in (folder / "out").read_text().splitlines()]
