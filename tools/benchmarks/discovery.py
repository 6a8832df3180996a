"""The quality of discovery and of its parts."""

from __future__ import annotations

import json
import re
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path

from .feeds import read_csv
from .line_chart import line_chart
from .running import Argument, Places, output_of, print_header, print_row, suite_options

FIGURES = ("value_map", "top_precision", "confident_precision", "confident_recall", "calibration_error")
FIGURES_OF_TYPES = ("new_type_f1", "named", "repeats")
SUITES = ("large", "oa-mine", "wide", "languages")
PARTIAL_SUITES = ("wide", "languages")
PARTS = ("encoder", "gcn", "shared-context", "cooccurrence", "poincare", "fasttext")
ABLATION_EPISODES = 2  # Few, as the table takes seven trainings.
METHODS = {"default": [], "default, no vectors": ["--no-vectors"], "published": ["--method", "published"]}
STRATEGIES = ("default", "uncertain", "top", "random")
ANSWERS = range(0, 101, 20)


def numbers_after(word: str, text: str) -> list[float]:
    return [float(number) for number in re.findall(rf"{word} (\S+)", text)]


def categories_of(suite: Path) -> list[str]:
    return sorted({row["category"] for row in read_csv(suite / "gold.csv")})


class Discovery:
    def __init__(self, places: Places) -> None:
        self.program, self.bench, self.work = places.program, places.bench, places.work
        self.suites = [self.bench / "discovery" / name for name in SUITES]

    def discover(self, suite: Path, out: Path, options: Sequence[Argument]) -> None:
        output_of(self.program, "discover", *suite_options(suite), "--out", out, *options)

    def train(self, model: Path, options: Sequence[Argument]) -> str:
        kinds = ["--partial-suite" if suite.name in PARTIAL_SUITES else "--suite" for suite in self.suites]
        suites = [f"{kind}={suite}" for kind, suite in zip(kinds, self.suites, strict=True)]
        return output_of(self.program, "train", *suites, "--out", model, *options)

    def held_out(self, suite: Path, category: str) -> list[Argument]:
        """The options that run one category with a model that was neither fitted nor calibrated on it."""
        folds = self.work / "folds" / "folds.csv"
        if not folds.exists():
            self.train(self.work / "model.json", ["--fold-models", folds.parent])
        models = {(Path(row["suite"]).name, row["category"]): row["model"] for row in read_csv(folds)}
        return ["--category", category, "--link-model", folds.parent / models[suite.name, category]]

    def quality(self) -> None:
        print_header("Suite", "Method", *FIGURES, *FIGURES_OF_TYPES)
        for suite in self.suites:
            for method, options in METHODS.items():
                out = self.work / suite.name / method
                for category in categories_of(suite):
                    self.discover(suite, out, [*options, *self.held_out(suite, category)])
                scorer = (sys.executable, self.bench / "score_discovery.py", "--json")
                scores = json.loads(output_of(*scorer, suite, out))["ALL"]
                print_row([suite.name, method, *(scores[figure] for figure in FIGURES + FIGURES_OF_TYPES)])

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

    def papers(self) -> None:
        print("\n" + output_of(self.program.with_name("facetry-papers"), self.bench / "papers"))
