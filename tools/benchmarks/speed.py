"""The time and memory of whole commands, into empty folders."""

from __future__ import annotations

import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

from .feeds import read_csv, repeated_interactions, spliced_suite, write_csv
from .running import Argument, Places, Run, measure, output_of, print_header, print_row, suite_options


def empty(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def figure(run: Run) -> str:
    return f"{run.seconds:.3g} s, {run.megabytes} MB"


@contextmanager
def served(places: Places, project: Path) -> Iterator[str]:
    command = [str(places.program), "serve", str(project), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield next(iter(server.stdout or ())).strip()
        finally:
            server.kill()


def time_page(address: str) -> str:
    def once() -> float:
        start = time.perf_counter()
        with urlopen(address) as page:
            page.read()
        return time.perf_counter() - start

    return f"{1000 * statistics.median(once() for _ in range(5)):.0f} ms"


def time_commands(places: Places, suite: Path, out: Path) -> dict[str, str]:
    """Every command, as one project goes through them."""
    times: dict[str, str] = {}

    def run(command: str, *options: Argument, name: str = "") -> None:
        times[f"`{name or command}`"] = figure(measure(places.program, command, *options))

    run("--help")
    for command in ("discover", "tag", "offers", "audience"):
        run(command, *suite_options(suite), "--out", out)
    run("round", out, "--total", 20, "--sheet", out / "round.csv")
    asked = read_csv(out / "round.csv")[0]
    run("label", out, write_csv(out / "filled.csv", ("id", "verdict"), [(asked["id"], "yes")]))
    run("answers", out)
    run("similar", out, "--category", asked["category"], asked["value"])
    run("export", out, "--format", "csv", "--to", out / "exported.csv")
    run("search", out, "black price:10..200", "--facets", name="search --facets")
    with served(places, out) as address:
        for page in ("categories", "overview", "queue", "proposals", "catalogue"):
            query = urlencode({"category": asked["category"], "by": "benchmark"})
            times[f"Page: {page}"] = time_page(f"{address}api/{page}?{query}")
    return times


def compare(places: Places, suites: dict[str, Path]) -> None:
    columns = [time_commands(places, suite, empty(places.work / "project")) for suite in suites.values()]
    print_header("", *suites)
    for name in columns[0]:
        print_row([name, *(column[name] for column in columns)])


def speed(places: Places) -> None:
    sample = places.program.parents[2] / "data/sample"
    compare(places, {"The sample": sample, "large": places.bench / "discovery/large"})
    print()
    print("`eval` on the sample:", figure(measure(places.program, "eval", *suite_options(sample))))
    fashion = places.bench / "audience/fashion"
    million = repeated_interactions(fashion, places.work / "interactions.csv", 1_000_000)
    inputs = ("--listings", fashion / "listings.csv", "--interactions", million)
    run = measure(places.program, "audience", *inputs, "--out", empty(places.work / "project"))
    print("`audience` with a million interactions:", figure(run))


def scale(places: Places) -> None:
    suite = spliced_suite(places.bench / "discovery/large", places.work / "feed", 2_000_000, 500)
    compare(places, {"2 million listings in 500 categories": suite})


def growth(places: Places) -> None:
    print_header("Categories", "Listings in each", "`discover`")
    for categories, each in ((1, 5000), (1, 50_000), (1, 500_000), (4, 2000), (40, 2000)):
        suite = spliced_suite(
            places.bench / "discovery/large", places.work / "feed", categories * each, categories
        )
        run = measure(
            places.program, "discover", *suite_options(suite), "--out", empty(places.work / "project")
        )
        print_row([categories, f"{each:,}", figure(run)])


def peers(places: Places) -> None:
    def ours(command: str, *options: Argument) -> Run:
        return measure(places.program, command, *options, "--out", empty(places.work / "project"))

    def theirs(script: str, *options: Argument) -> Run:
        return measure(*places.peer(script), *options, "--out", empty(places.work / "peer"))

    def row(task: str, run: Run, peer: Run) -> None:
        print_row([task, figure(run), figure(peer), f"{peer.seconds / run.seconds:.1f}"])

    print_header("Task", "facetry", "Peer", "Times as fast")
    large = suite_options(places.bench / "discovery/large")
    discover = ours("discover", *large)
    row("`discover` on `large`; the recipe", discover, theirs("recipe.py", *large))
    row(
        "The same, with no Poincaré training in the recipe",
        discover,
        theirs("recipe.py", *large, "--poincare-epochs", 0),
    )

    offers = ("--listings", places.bench / "offers/pricerunner/listings.csv")
    row("`offers`; TF-IDF", ours("offers", *offers), theirs("tfidf_offers.py", *offers))

    mine, titles = places.bench / "tagging/oa-mine", 200_000
    feed = ("--listings", spliced_suite(mine, places.work / "feed", titles) / "listings.csv")
    labelled, models = ("--labelled", mine / "labelled.csv"), empty(places.work / "models")
    output_of(places.program, "tag", "--listings", mine / "listings.csv", *labelled, "--out", models)
    peer = theirs("crf_tagger.py", *feed, *labelled)
    tagging = Run(titles / float(re.findall(r"(\d+) titles/s", peer.log)[0]), peer.megabytes, "", "")
    row(
        "`tag --model` on 200,000 titles; CRFsuite's tagging alone",
        ours("tag", *feed, "--model", models),
        tagging,
    )
    row("The same, with `--no-index`", ours("tag", *feed, "--model", models, "--no-index"), tagging)
    compare_parts(places)


def compare_parts(places: Places) -> None:
    """Both sides print lines of a name, a quality and seconds."""

    def lines(*command: Argument) -> list[tuple[str, float, float]]:
        return [(name, float(a), float(b)) for name, a, b in map(str.split, output_of(*command).splitlines())]

    papers = places.bench / "papers"
    own = lines(places.program.with_name("facetry-papers"), papers, "--time")
    tasks = {
        "gcn-words": "GCN, 200 epochs on Cora; PyTorch Geometric",
        "gcn-dense": "The same, with 55 dense features",
        "poincare": "Poincaré on mammals, to the MAP of gensim's 50 epochs",
    }
    for name, quality, seconds in lines(
        places.peer("")[0], Path(__file__).with_name("peer_parts.py"), papers
    ):
        _, reached, took = next(
            line for line in own if line[0] == name and (name != "poincare" or line[1] >= quality)
        )
        print_row(
            [tasks[name], f"{took:.3g} s, {reached}", f"{seconds:.3g} s, {quality}", f"{seconds / took:.1f}"]
        )
