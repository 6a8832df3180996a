#!/usr/bin/env python3
"""Measure discovery on suites with answer keys, and print the tables of docs/benchmarks.md.

BENCH holds `score_discovery.py`, `simulate_rounds.py` and the suites, one in each folder of `discovery/`.
"""

from __future__ import annotations

import argparse
import csv
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from line_chart import line_chart

FOLDS = 4
FIGURES = ("value_map", "top_precision", "confident_precision", "confident_recall", "new_type_f1")
PARTS = ("gcn", "shared-context", "cooccurrence", "poincare", "fasttext")
ABLATION_EPISODES = 6  # Half the default, as the table takes six trainings.
METHODS = {"default": [], "default, no vectors": ["--no-vectors"], "published": ["--method", "published"]}
STRATEGIES = ("default", "uncertain", "top", "random")
ANSWERS = range(0, 101, 20)

Argument = str | Path | int


def output_of(*command: Argument) -> str:
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(done.stderr)
    return done.stdout


def print_row(cells: Iterable[object]) -> None:
    print("|", " | ".join(f"{c:.3f}" if isinstance(c, float) else str(c) for c in cells), "|", flush=True)


def print_header(*names: str) -> None:
    print()
    print_row(names)
    print_row("---" for _ in names)


def numbers_after(word: str, text: str) -> list[float]:
    return [float(number) for number in re.findall(rf"{word} (\S+)", text)]


def categories_of(suite: Path) -> list[str]:
    with (suite / "gold.csv").open(encoding="utf-8-sig", newline="") as file:
        return sorted({row["category"] for row in csv.DictReader(file)})


class Benchmark:
    def __init__(self, program: Path, bench: Path, work: Path) -> None:
        self.program, self.bench, self.work = program, bench, work
        self.suites = sorted(path for path in (bench / "discovery").iterdir() if path.is_dir())

    def discover(self, suite: Path, out: Path, options: Sequence[Argument]) -> None:
        inputs = ("--listings", suite / "listings.csv", "--taxonomy", suite / "taxonomy.csv")
        output_of(self.program, "discover", *inputs, "--out", out, *options)

    def train(self, model: Path, options: Sequence[Argument]) -> str:
        return output_of(self.program, "train", "--suite", *self.suites, "--out", model, *options)

    def held_out(self, suite: Path, category: str) -> list[Argument]:
        """The options that run one category with a model that was neither fitted nor calibrated on it."""
        categories = [(one, name) for one in self.suites for name in categories_of(one)]
        fold = categories.index((suite, category)) % FOLDS
        model = self.work / f"fold{fold}.json"
        if not model.exists():
            self.train(model, ["--hold-out", *(name for _, name in categories[fold::FOLDS])])
        return ["--category", category, "--link-model", model]

    def quality(self) -> None:
        print_header("Suite", "Method", *FIGURES)
        for suite in self.suites:
            for method, options in METHODS.items():
                out = self.work / suite.name / method
                for category in categories_of(suite):
                    self.discover(suite, out, [*options, *self.held_out(suite, category)])
                scorer = (sys.executable, self.bench / "score_discovery.py", "--json")
                scores = json.loads(output_of(*scorer, suite, out))["ALL"]
                print_row([suite.name, method, *(scores[figure] for figure in FIGURES)])

    def rounds(self) -> None:
        """A simulated taxonomist answers from the key. The curves go to `rounds.svg`."""
        suite = self.bench / "discovery" / "large"
        simulator = (sys.executable, self.bench / "simulate_rounds.py", self.program, suite)
        print_header("Strategy", *(f"{count} answers" for count in ANSWERS), "Seconds for `label`, median")
        curves: dict[str, list[float]] = {}
        for strategy in STRATEGIES:
            logs = [
                output_of(*simulator, "--strategy", strategy, *self.held_out(suite, category))
                for category in categories_of(suite)
            ]
            by_category = [numbers_after("map_all_types", log) for log in logs]
            curves[strategy] = [statistics.mean(scores) for scores in zip(*by_category, strict=True)]
            seconds = statistics.median(numbers_after("retrain_s", "".join(logs)))
            print_row([strategy, *curves[strategy], f"{seconds:.1f}"])
        chart = line_chart(ANSWERS, curves, "answers in each category", "map_all_types")
        (self.work / "rounds.svg").write_text(chart, encoding="utf-8")

    def ablation(self) -> None:
        """The model is fitted again without each part, and scored by `train`'s own cross-validation."""
        figures = ("value_map", "new_type_f1")
        print_header("Without", *(f"{suite.name} {figure}" for suite in self.suites for figure in figures))
        for part in (None, *PARTS):
            options: list[Argument] = [
                "--episodes",
                ABLATION_EPISODES,
                *(["--without", part] if part else []),
            ]
            header, *rows = self.train(self.work / "ablated.json", options).splitlines()
            totals = [dict(zip(header.split(), row.split(), strict=False)) for row in rows if "ALL of" in row]
            print_row([part or "nothing", *(total[figure] for total in totals for figure in figures)])

    def speed(self) -> None:
        print_header("Suite", "Method", "Seconds, best of 3")
        for suite in self.suites:
            for method, options in METHODS.items():
                seconds = []
                for _ in range(3):
                    shutil.rmtree(self.work / "timed", ignore_errors=True)  # Or the cache would answer.
                    start = time.perf_counter()
                    self.discover(suite, self.work / "timed", options)
                    seconds.append(time.perf_counter() - start)
                print_row([suite.name, method, f"{min(seconds):.1f}"])

    def papers(self) -> None:
        print("\n" + output_of(self.program.with_name("facetry-papers"), self.bench / "papers"))


def main() -> None:
    tables = ("quality", "rounds", "ablation", "speed", "papers")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench", type=Path, metavar="BENCH")
    parser.add_argument("--only", nargs="+", choices=tables, default=tables)
    parser.add_argument("--program", type=Path, default=Path(__file__).parent.parent / "build/bin/facetry")
    parser.add_argument("--keep", type=Path, help="a folder for the models, reports and chart, to reuse")
    args = parser.parse_args()
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(args.program, args.bench, args.keep or Path(scratch))
        for table in args.only:
            getattr(benchmark, table)()


if __name__ == "__main__":
    main()
