#!/usr/bin/env python3
"""Measure quality and speed, and print the tables of docs/benchmarks.md.

BENCH holds the scorers and the suites, and the peers' scripts are in the folder `peers` beside it.
"""

from __future__ import annotations

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks import listings, speed
from benchmarks.discovery import Discovery
from benchmarks.running import Places

TABLES: dict[str, Callable[[Places], None]] = {
    "quality": lambda places: Discovery(places).quality(),
    "rounds": lambda places: Discovery(places).rounds(),
    "ablation": lambda places: Discovery(places).ablation(),
    "papers": lambda places: Discovery(places).papers(),
    "listings": listings.listings,
    "speed": speed.speed,
    "growth": speed.growth,
    "scale": speed.scale,
    "peers": speed.peers,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench", type=Path, metavar="BENCH")
    parser.add_argument("--only", nargs="+", choices=TABLES)
    parser.add_argument("--peer-python", type=Path, help="that of the peers' environment, to run them too")
    parser.add_argument("--program", type=Path, default=Path(__file__).parent.parent / "build/bin/facetry")
    parser.add_argument("--keep", type=Path, help="a folder for the models, reports and chart, to reuse")
    args = parser.parse_args()
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        work = args.keep or Path(scratch)
        places = Places(args.program.resolve(), args.bench.resolve(), work, args.peer_python)
        for table in args.only or [name for name in TABLES if args.peer_python or name != "peers"]:
            TABLES[table](places)


if __name__ == "__main__":
    main()
