"""Run `facetry discover` and `facetry tag` on a Spark cluster. See docs/scale.md.

All the logic is in the program: this only carries rows to it.
"""

from __future__ import annotations

import argparse
import csv
import io
import json
import math
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

from pyspark.sql import Column, DataFrame, Row, SparkSession
from pyspark.sql import functions as sql

# What is added to each row: its shard, and its place in the feed.
SHARD, *PLACE = ADDED = ("facetry_shard", "facetry_file", "facetry_block", "facetry_row")


@dataclass(frozen=True)
class Part:
    folder: Path
    problems: list[str]
    has_failures: bool


def facetry(
    args: argparse.Namespace, *arguments: str | Path, given: str = ""
) -> subprocess.CompletedProcess[str]:
    command = [args.program, *map(str, arguments)]
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=False)


def output_of(done: subprocess.CompletedProcess[str]) -> str:
    if done.returncode != 0:
        raise RuntimeError(f"{shlex.join(done.args)}\n{done.stderr}")
    return done.stdout


def read_listings(spark: SparkSession, args: argparse.Namespace) -> DataFrame:
    if args.format == "parquet":
        return spark.read.parquet(*args.listings)
    rules = {"header": True, "multiLine": True, "escape": '"', "enforceSchema": False, "mode": "FAILFAST"}
    return spark.read.options(**rules, encoding=args.encoding).csv(args.listings)


def bare(name: str) -> str:
    return name.strip("\ufeff ")


def as_text(listings: DataFrame) -> dict[str, Column]:
    """By name. The items of a list are joined as the levels of a category are."""

    def text(name: str, kind: str) -> Column:
        column = sql.col(f"`{name}`")
        return sql.trim(sql.array_join(column, "//") if kind == "array<string>" else column.cast("string"))

    return {bare(name): sql.coalesce(text(name, kind), sql.lit("")) for name, kind in listings.dtypes}


def sharded(spark: SparkSession, args: argparse.Namespace, listings: DataFrame) -> DataFrame:
    """Each shard's rows in one partition, in the order of the feed."""
    texts = as_text(listings)
    by_name = {name.lower(): column for name, column in texts.items()}

    def column_for(role: str, name: str) -> Column:
        if name.lower() not in by_name:
            sys.exit(f'There is no "{name}" column among {list(texts)}. Name it with --{role}-column.')
        return by_name[name.lower()]

    category = column_for("category", args.category_column)
    category = sql.when(category != "", category).otherwise(by_name.get("google_product_category", ""))
    is_unsound = (column_for("id", args.id_column) == "") | sql.concat(*texts.values()).contains("\ufffd")
    titled = listings.where(column_for("title", args.title_column) != "")
    counts = titled.groupBy(category).agg(sql.count("*"), sql.count_if(is_unsound)).collect()
    if not counts:
        sys.exit("No row has a title. Check --listings and --title-column.")
    for name, _, unsound in counts:
        if unsound:
            fault = f'{unsound} rows of "{name}" lack an id or are not {args.encoding}'
            sys.exit(f"{fault}. Mend them, or give --encoding.")

    table = io.StringIO()
    csv.writer(table).writerows([("category", "rows"), *(row[:2] for row in counts)])
    numbers = output_of(
        facetry(args, "shard", "-", "--rows", args.shard_rows, given=table.getvalue())
    ).split()
    shards = [(row[0], int(number)) for row, number in zip(counts, numbers, strict=True)]
    plan = spark.createDataFrame(shards, f"facetry_category string, {SHARD} int")
    place = (sql.input_file_name(), sql.input_file_block_start(), sql.monotonically_increasing_id())
    placed = titled.withColumns({"facetry_category": category, **dict(zip(PLACE, place, strict=True))})
    rows = placed.join(sql.broadcast(plan), "facetry_category").select(*ADDED, *texts.values())
    # Shards are hashed to partitions, so there are more of those, for few to get two.
    return rows.repartition(4 * len(set(numbers)), SHARD).sortWithinPartitions(*ADDED)


def columns_of(args: argparse.Namespace, listings: DataFrame) -> dict[str, bool]:
    """Whether each holds fractions. A column that names a listing is text, whatever its type."""
    naming = {name.lower() for name in (args.id_column, args.title_column, args.category_column)}
    fraction = re.compile(r"float|double|decimal\(\d+,[1-9]\d*\)")
    kinds = {bare(name): kind for name, kind in listings.dtypes}
    return {name: name.lower() not in naming and bool(fraction.match(kind)) for name, kind in kinds.items()}


def json_line(columns: Mapping[str, bool], texts: Sequence[str]) -> str:
    """JSON keeps a number apart from text, in which 19.995 may be thousands."""

    def number(text: str) -> float | None:
        return float(text) if text and math.isfinite(float(text)) else None

    cells = zip(columns.items(), texts, strict=True)
    record = {name: number(text) if is_fraction else text for (name, is_fraction), text in cells}
    return json.dumps(record, ensure_ascii=False) + "\n"


def run_shard(args: argparse.Namespace, columns: Mapping[str, bool], rows: Iterable[Row], work: Path) -> Part:
    """Each attempt has a folder of its own, so one that is killed or repeated does no harm."""
    part = Path(tempfile.mkdtemp(prefix="part-", dir=work))
    shutil.copymode(args.out, part)  # The driver may be another user.
    if (work / "labels.db").exists():
        shutil.copy(work / "labels.db", part)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".jsonl") as feed:
        feed.writelines(json_line(columns, row[len(ADDED) :]) for row in rows)
        feed.flush()
        common: list[str | Path] = ["--listings", feed.name, "--taxonomy", args.taxonomy, "--out", part]
        common += ["--category-column", args.category_column, "--id-column", args.id_column]
        common += ["--encoding", args.encoding]
        common += ["--title-column", args.title_column, "--threads", args.threads, *shlex.split(args.options)]
        searched = facetry(args, "discover", *common, *shlex.split(args.discover_options))
        if not (part / "run.json").exists():  # With it, only some categories have failed.
            output_of(searched)
        labelled = ["--labelled", args.labelled] if args.labelled else []
        output_of(facetry(args, "tag", *common, *labelled, *shlex.split(args.tag_options)))
    problems = [
        line for line in searched.stderr.splitlines() if line.startswith("error:") or "to settle" in line
    ]
    return Part(part, problems, searched.returncode != 0)


def has_vectors(args: argparse.Namespace) -> bool:
    return bool(output_of(facetry(args, "describe", "vectors")))


def run_partition(
    args: argparse.Namespace, columns: Mapping[str, bool], work: Path, rows: Iterable[Row]
) -> Iterator[Part]:
    # Or a machine without the pretrained model would quietly find less.
    if has_vectors(args) != args.has_vectors:
        raise RuntimeError("Only some machines have the pretrained model. Run facetry-fetch-model on each.")
    for _, of_shard in groupby(rows, lambda row: row[SHARD]):
        yield run_shard(args, columns, of_shard, work)


def copy_answers(project: Path, work: Path) -> None:
    """Through SQLite, as people may be answering."""
    if (project / "labels.db").exists():
        with closing(sqlite3.connect(project / "labels.db")) as answers:
            answers.execute("VACUUM INTO ?", [str(work / "labels.db")])


def parse_arguments() -> argparse.Namespace:
    def shared(path: str) -> Path:
        return Path(path).absolute()

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--listings", nargs="+", required=True, help="anything that Spark can read")
    parser.add_argument(
        "--format", choices=("csv", "parquet"), help="by default, csv if the first name has .csv"
    )
    parser.add_argument("--taxonomy", type=shared, required=True)
    parser.add_argument("--labelled", type=shared)
    parser.add_argument("--out", type=shared, required=True, help="the project folder")
    parser.add_argument("--category-column", default="category")
    parser.add_argument(
        "--encoding", default="UTF-8", help="that of CSV listings, and of other files that are not UTF-8"
    )
    parser.add_argument("--title-column", default="title")
    parser.add_argument("--id-column", default="id")
    parser.add_argument("--program", default="facetry", help="its path on every machine")
    parser.add_argument("--shard-rows", default="200000", help="about how many rows a task takes")
    parser.add_argument("--options", default="", help="for both commands, as in --options=--no-vectors")
    parser.add_argument("--discover-options", default="")
    parser.add_argument("--tag-options", default="")
    args = parser.parse_args()
    args.format = args.format or ("csv" if ".csv" in args.listings[0].lower() else "parquet")
    # Left out, the labelled titles are the project's own. Version 0.1 kept them beside the models.
    kept = [*args.out.glob("state/*.labelled.csv"), *args.out.glob("tagger/labelled.csv")]
    args.labelled = args.labelled or next(iter(kept), None)
    return args


def main() -> None:
    args = parse_arguments()
    spark = SparkSession.builder.appName("facetry").getOrCreate()
    args.threads = spark.sparkContext.getConf().get("spark.task.cpus", "1")
    args.has_vectors = has_vectors(args)
    listings = read_listings(spark, args)
    rows = sharded(spark, args, listings).rdd
    args.out.mkdir(parents=True, exist_ok=True)
    work = Path(tempfile.mkdtemp(prefix=".parts-", dir=args.out))
    shutil.copymode(args.out, work)
    copy_answers(args.out, work)
    parts = rows.mapPartitions(partial(run_partition, args, columns_of(args, listings), work)).collect()
    spark.stop()

    options = ("--taxonomy", args.taxonomy, "--encoding", args.encoding, "--out", args.out)
    merged = facetry(args, "merge", *(part.folder for part in parts), *options)
    print(*(problem for part in parts for problem in part.problems), merged.stderr, sep="\n", file=sys.stderr)
    if merged.returncode != 0:
        sys.exit(f"The shards' results are kept. To try again: {shlex.join(merged.args)}")
    shutil.rmtree(work, ignore_errors=True)
    sys.exit(1 if any(part.has_failures for part in parts) else 0)


if __name__ == "__main__":
    main()
