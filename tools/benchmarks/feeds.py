"""Large made-up inputs, spliced from the halves of real titles."""

from __future__ import annotations

import csv
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path


def read_csv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(rows)
    return path


def spliced_suite(suite: Path, folder: Path, listings: int, categories: int | None = None) -> Path:
    """An unsorted feed and its taxonomy, with the suite's categories or with that many copies of them."""
    titles: dict[str, list[list[str]]] = defaultdict(list)
    for path in (suite / "listings.csv", suite / "labelled.csv"):
        for row in read_csv(path) if path.exists() else []:
            titles[row["category"]].append(row["title"].split())
    names = sorted(titles)
    sources = {name: name for name in names}
    if categories:
        sources = {f"Shop {i // 20}//Shelf {i}": names[i % len(names)] for i in range(categories)}
    shelves, draw = list(sources), random.Random(0)

    def listing(number: int) -> tuple[object, ...]:
        shelf = shelves[number % len(shelves)]
        start, end = draw.choices(titles[sources[shelf]], k=2)
        code = [f"X{draw.randrange(10**6)}"] if draw.random() < 0.25 else []
        title = " ".join(start[: len(start) // 2] + code + end[len(end) // 2 :])
        return number, shelf, title, f"{draw.lognormvariate(3.5, 1):.2f}", draw.randrange(300)

    write_csv(
        folder / "listings.csv", ("id", "category", "title", "price", "seller"), map(listing, range(listings))
    )
    known = read_csv(suite / "taxonomy.csv")
    values = [
        (shelf, row["attribute_type"], row["value"])
        for shelf, source in sources.items()
        for row in known
        if row["category"] == source
    ]
    write_csv(folder / "taxonomy.csv", ("category", "attribute_type", "value"), values)
    return folder


def repeated_interactions(suite: Path, path: Path, count: int) -> Path:
    """The suite's, again and again under new customers."""
    rows = read_csv(suite / "interactions.csv")
    repeats = ((i // len(rows), rows[i % len(rows)]) for i in range(count))
    met = ((f"{turn}-{row['customer_id']}", row["product_id"]) for turn, row in repeats)
    return write_csv(path, ("customer_id", "product_id"), met)
