#!/usr/bin/env python3
"""Trains the span encoder and then the link model again, and writes both into data/. See docs/encoder.md."""

from __future__ import annotations

import argparse
import subprocess
from pathlib import Path

from encoder.training import train_encoder

ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench", type=Path, help="the benchmark folder, with titles/ and discovery/")
    parser.add_argument("--epochs", type=int, default=24, help="how often the encoder sees each title")
    parser.add_argument("--only", choices=("encoder", "link-model"), help="train one of the two")
    args = parser.parse_args()
    programs, data, suites = ROOT / "build/bin", ROOT / "data", args.bench / "discovery"
    if args.only != "link-model":
        model, reference = data / "span_encoder.model", ROOT / "tests/encoder/reference.json"
        train_encoder(args.bench / "titles", programs / "facetry-teach", model, reference, args.epochs)
    if args.only != "encoder":
        whole = ["--suite", suites / "large", suites / "oa-mine"]
        partial = ["--partial-suite", suites / "wide", suites / "languages"]
        subprocess.run(
            [programs / "facetry", "train", *whole, *partial, "--out", data / "link_model.json"], check=True
        )


if __name__ == "__main__":
    main()
