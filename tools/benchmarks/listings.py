"""The quality of tagging, offer groups and audiences."""

from __future__ import annotations

import json
import sys
import tempfile

from .running import Argument, Places, output_of, print_header, print_row


def listings(places: Places) -> None:
    bench = places.bench
    mine, structure = bench / "tagging/oa-mine", bench / "tagging/structure"
    offers, fashion = bench / "offers/pricerunner", bench / "audience/fashion"
    interactions: list[Argument] = ["--interactions", fashion / "interactions.csv"]
    print_header("Task", "F1", "F1 without vectors", "F1 of the peer")
    for task, command, suite, options, peer in (
        ("Tagging, labelled titles", "tag", mine, ["--labelled", mine / "labelled.csv"], "crf_tagger.py"),
        ("Tagging, taxonomy only", "tag", mine, ["--taxonomy", mine / "taxonomy.csv"], "crf_tagger.py"),
        ("Title structure", "tag", structure, [structure / "more_listings.csv"], None),
        ("Offer groups", "offers", offers, [], "tfidf_offers.py"),
        ("Audiences", "audience", fashion, interactions, None),
        ("Audiences, published loop", "audience", fashion, [*interactions, "--method", "published"], None),
        ("Audiences, no interactions", "audience", fashion, [], None),
    ):
        tools: list[list[Argument]] = [[places.program, command], [places.program, command, "--no-vectors"]]
        scores: list[object] = []
        for tool in tools + ([places.peer(peer)] if peer and places.peer_python else []):
            with tempfile.TemporaryDirectory() as out:
                output_of(*tool, "--listings", suite / "listings.csv", *options, "--out", out)
                kind = "mentions" if command == "tag" else command
                scores.append(
                    json.loads(output_of(sys.executable, bench / "score_listings.py", kind, suite, out))["f1"]
                )
        print_row([task, *scores, ""][:4])

    print_header("Built-in type", "Mentions", "F1")
    titles = sorted((places.program.parents[2] / "data/titles").glob("*.txt"))
    print(output_of(places.program.with_name("facetry-teach"), "score", *titles), end="")
