"""Running commands, and printing Markdown tables."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

Argument = str | Path | int


@dataclass(frozen=True)
class Places:
    program: Path
    bench: Path
    work: Path
    peer_python: Path | None

    def peer(self, script: str) -> list[Argument]:
        if not self.peer_python:
            sys.exit("Give --peer-python, the Python of the peers' environment.")
        return [self.peer_python, self.bench.parent / "peers" / script]


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: int
    out: str
    log: str


def measure(*command: Argument) -> Run:
    # GNU time, since a child of this process would start with its peak.
    with tempfile.NamedTemporaryFile("r") as peak:
        timed = ["/usr/bin/time", "--format=%M", f"--output={peak.name}", *map(str, command)]
        start = time.perf_counter()
        done = subprocess.run(timed, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            sys.exit(done.stderr)
        return Run(time.perf_counter() - start, int(peak.read()) // 1024, done.stdout, done.stderr)


def output_of(*command: Argument) -> str:
    return measure(*command).out


def suite_options(suite: Path) -> list[Argument]:
    return ["--listings", suite / "listings.csv", "--taxonomy", suite / "taxonomy.csv"]


def print_row(cells: Iterable[object]) -> None:
    print("|", " | ".join(f"{c:.3f}" if isinstance(c, float) else str(c) for c in cells), "|", flush=True)


def print_header(*names: str) -> None:
    print()
    print_row(names)
    print_row("---" for _ in names)
