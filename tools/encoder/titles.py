"""Reads the labelled titles and the names of their types."""

from __future__ import annotations

import csv
import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

DATA = Path(__file__).parents[2] / "data" / "encoder"
MARK = re.compile(r"\{([^{}]+)=([^{}=]+)\}")


@dataclass(frozen=True)
class Title:
    text: str
    spans: tuple[tuple[int, int, str], ...]  # The offsets count code points.
    source: str


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def parse_marked(line: str, source: str) -> Title:
    """Reads a line such as `{Norvik=brand} {Slim=fit} {Jeans=product type}`."""
    text, spans, done = "", [], 0
    for mark in MARK.finditer(line):
        text += line[done : mark.start()]
        spans.append((len(text), len(text) + len(mark[1]), mark[2]))
        text += mark[1]
        done = mark.end()
    return Title(text + line[done:], tuple(spans), source)


def made_up_titles() -> Iterator[Title]:
    for path in sorted((DATA / "titles").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            yield parse_marked(line, f"made up, {path.stem}")


def real_titles(folder: Path) -> Iterator[Title]:
    """The benchmark's labelled titles, and those of its other titles for which the project has labels."""
    for line in (folder / "labelled.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        yield Title(row["title"], tuple(map(tuple, row["spans"])), row["source"])
    labels = {row["digest"]: row["spans"] for row in read_rows(DATA / "labels.csv")}
    for row in read_rows(folder / "unlabelled.csv"):
        if cell := labels.pop(digest(row["title"]), None):
            fields = (span.split(" ", 2) for span in cell.split("|"))
            yield Title(row["title"], tuple((int(a), int(b), label) for a, b, label in fields), row["source"])


def read_types() -> tuple[dict[str, int], dict[str, list[str]]]:
    """Returns the type of each label, and the types' names in each language."""
    rows = read_rows(DATA / "type_names.csv")
    type_of = {label: i for i, row in enumerate(rows) for label in row["labels"].split("|")}
    return type_of, {
        language: [row[language] for row in rows] for language in rows[0] if language != "labels"
    }
