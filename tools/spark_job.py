"""Run `facetry discover` and `facetry tag` on a Spark cluster. See docs/scale.md.

All the logic is in the program: this only carries rows to it.
"""

from __future__ import annotations

import argparse
import csv
import io
import shlex
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import groupby
from pathlib import Path

from pyspark.sql import DataFrame, Row, SparkSession
from pyspark.sql import functions as sql

# What is added to each row: its shard, and its place in the feed.
SHARD, *PLACE = ADDED = ("facetry_shard", "facetry_file", "facetry_block", "facetry_row")


def facetry(args: argparse.Namespace, *arguments: str | Path, given: str = "") -> str:
    command = [args.program, *map(str, arguments)]
    done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        raise RuntimeError(f"{shlex.join(command)}\n{done.stderr}")
    return done.stdout


def option(name: str, path: Path | None) -> list[str | Path]:
    return [name, path] if path else []


def read_listings(spark: SparkSession, args: argparse.Namespace) -> DataFrame:
    if args.format == "parquet":
        return spark.read.parquet(*args.listings)
    return spark.read.csv(args.listings, header=True, multiLine=True, escape='"', enforceSchema=False)


def find_column(listings: DataFrame, name: str, role: str) -> str:
    for column in map(str, listings.columns):
        if column.strip("\ufeff ").lower() == name.lower():
            return column
    sys.exit(f'There is no "{name}" column among {listings.columns}. Name it with --{role}-column.')


def sharded(spark: SparkSession, args: argparse.Namespace, listings: DataFrame) -> DataFrame:
    """Each shard's rows in one partition, in the order of the feed."""
    column = find_column(listings, args.category_column, "category")
    find_column(listings, args.id_column, "id")
    category = sql.coalesce(listings[f"`{column}`"].cast("string"), sql.lit(""))
    counts = listings.groupBy(category).count().collect()
    table = io.StringIO()
    csv.writer(table).writerows([("category", "rows"), *counts])
    numbers = facetry(args, "shard", "-", "--rows", args.shard_rows, given=table.getvalue()).split()
    shards = [(name, int(number)) for (name, _), number in zip(counts, numbers, strict=True)]
    plan = spark.createDataFrame(shards, f"facetry_category string, {SHARD} int")
    place = (sql.input_file_name(), sql.input_file_block_start(), sql.monotonically_increasing_id())
    placed = listings.withColumns({"facetry_category": category, **dict(zip(PLACE, place, strict=True))})
    rows = placed.join(sql.broadcast(plan), "facetry_category").select(*ADDED, *listings_as_text(listings))
    # Shards are hashed to partitions, so there are more of those, for few to get two.
    return rows.repartition(4 * len(set(numbers)), SHARD).sortWithinPartitions(*ADDED)


def listings_as_text(listings: DataFrame) -> list[sql.Column]:
    return [sql.col(f"`{column}`").cast("string") for column in listings.columns]


def run_shard(args: argparse.Namespace, header: Sequence[str], rows: Iterable[Row], work: Path) -> str:
    """Each attempt has a folder of its own, so one that is killed or repeated does no harm."""
    part = Path(tempfile.mkdtemp(prefix="part-", dir=work))
    shutil.copymode(args.out, part)  # The driver may be another user.
    if (work / "labels.db").exists():
        shutil.copy(work / "labels.db", part)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", newline="", suffix=".csv") as feed:
        writer = csv.writer(feed)
        writer.writerow(header)
        writer.writerows(row[len(ADDED) :] for row in rows)
        feed.flush()
        common: list[str | Path] = ["--listings", feed.name, "--out", part, "--threads", args.threads]
        common += ["--category-column", args.category_column, "--id-column", args.id_column]
        common += ["--no-feed-taxonomy", *option("--taxonomy", args.taxonomy), *shlex.split(args.options)]
        facetry(args, "discover", *common, *shlex.split(args.discover_options))
        facetry(args, "tag", *common, *option("--labelled", args.labelled), *shlex.split(args.tag_options))
    return str(part)


def has_vectors(args: argparse.Namespace) -> bool:
    return bool(facetry(args, "describe", "vectors"))


def run_partition(
    args: argparse.Namespace, header: list[str], work: Path, rows: Iterable[Row]
) -> Iterator[str]:
    # Or a machine without the pretrained model would quietly find less.
    if has_vectors(args) != args.has_vectors:
        raise RuntimeError("Only some machines have the pretrained model. Run facetry-fetch-model on each.")
    for _, of_shard in groupby(rows, lambda row: row[SHARD]):
        yield run_shard(args, header, of_shard, work)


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
    parser.add_argument("--taxonomy", type=shared)
    parser.add_argument("--labelled", type=shared)
    parser.add_argument("--out", type=shared, required=True, help="the project folder")
    parser.add_argument("--category-column", default="category")
    parser.add_argument("--id-column", default="id")
    parser.add_argument("--program", default="facetry", help="its path on every machine")
    parser.add_argument("--shard-rows", default="200000", help="about how many rows a task takes")
    parser.add_argument(
        "--options", default="", help="for both commands, as in --options='--title-column name'"
    )
    parser.add_argument("--discover-options", default="")
    parser.add_argument("--tag-options", default="")
    args = parser.parse_args()
    args.format = args.format or ("csv" if ".csv" in args.listings[0].lower() else "parquet")
    return args


def main() -> None:
    args = parse_arguments()
    spark = SparkSession.builder.appName("facetry").getOrCreate()
    args.threads = spark.sparkContext.getConf().get("spark.task.cpus", "1")
    args.has_vectors = has_vectors(args)
    listings = read_listings(spark, args)
    args.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".parts-", dir=args.out, ignore_cleanup_errors=True) as folder:
        work = Path(folder)
        shutil.copymode(args.out, work)
        copy_answers(args.out, work)
        rows = sharded(spark, args, listings).rdd
        parts = rows.mapPartitions(partial(run_partition, args, listings.columns, work)).collect()
        spark.stop()
        merge = [args.program, "merge", *parts, *option("--taxonomy", args.taxonomy), "--out", args.out]
        sys.exit(subprocess.run(merge, check=False).returncode)


if __name__ == "__main__":
    main()
