#!/usr/bin/env python3
"""Write data/sample/: made-up, untidy listings and a thin taxonomy. Every run gives the same files."""

import csv
import html
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parent.parent / "data" / "sample"
SEED = 7
LISTINGS_PER_CATEGORY = 1000
KNOWN_TYPES = 4  # The taxonomy holds a category's first types,
KNOWN_VALUES = 4  # and their first values.

SELLING_TALK = [
    "NEW",
    "Free Shipping",
    "L@@K",
    "Brand New",
    "Fast Dispatch",
    "SALE",
    "Great Gift",
    "NIB",
    "🔥",
]
SMALL_PRINT = [
    "Ships within 2 business days.",
    "30-day returns, no questions asked.",
    "Please see the photos for details.",
    "Questions? Call 555-0142.",
    "Text us at (415) 555-0117 or write to sales@example.com.",
]


@dataclass(frozen=True)
class Product:
    """A category. Each type lists its values, commonest first, with `=` between a value's spellings."""

    category: str
    nouns: str
    uses: str
    types: dict[str, str]


PRODUCTS = [
    Product(
        "Toys//Remote Control//Cars & Trucks",
        nouns="RC Car, Remote Control Car, RC Vehicle, Radio Controlled Car",
        uses="for Kids, for Adults, for Boys and Girls, with LED Lights, with Charger",
        types={
            "Brand": "Torvex, Dustfang, Kyomaru, Red Gecko, Voltrakk, Nitrino, Apex Otter, Zorbik, Hobbrix, "
            "Mudlark Racing, Quillon, Skarn",
            "Scale": "1/10=1:10, 1/16=1:16, 1/8=1:8, 1/24=1:24, 1/18=1:18, 1/12=1:12, 1/14=1:14, 1/5, 1/32",
            "Color": "Red, Blue, Black, Gray=Grey, Green, Orange, Yellow, White, Purple, Camo, Neon Green",
            "Body Style": "Monster Truck, Buggy, Rock Crawler, Drift Car, Truggy, Short Course Truck, "
            "Rally Car, Stunt Car, Dragster",
            "Drive": "4WD=4x4, 2WD, AWD, RWD, 6WD",
            "Battery": "LiPo=Li-Po, NiMH=Ni-MH, Li-ion, NiCd, Alkaline",
            "Top Speed": "30 mph=30mph, 20 mph=20mph, 45 mph=45mph, 12 mph=12mph, 60 mph=60mph, 25 mph",
            "Frequency": "2.4GHz=2.4 GHz, 27MHz=27 MHz, 49MHz=49 MHz, 40MHz",
        },
    ),
    Product(
        "Baby//Strollers",
        nouns="Stroller, Baby Stroller, Pushchair, Pram",
        uses="for Newborns, for Toddlers, for Travel, with Large Canopy, with Storage Basket",
        types={
            "Brand": "Lullaway, Bambelle, Nestwick, Pip & Wren, Strollio, Cocovia, Little Heron, Wendlow, "
            "Tottara, Mimbly, Véloutine",
            "Style": "Jogging=Jogger, Umbrella, Travel System, Double, Convertible, Tandem, Wagon, "
            "Side by Side, All-Terrain=All Terrain",
            "Color": "Black, Gray=Grey, Navy, Pink, Teal, Beige, Charcoal, Olive, Sage Green, Burgundy, "
            "Crème",
            "Frame": "Aluminum=Aluminium, Steel, Carbon Fiber=Carbon Fibre, Magnesium, Titanium, Bamboo, "
            "Stainless Steel",
            "Capacity": "50 lbs=50lb=50 Pounds, 55 lbs=55lb, 33 lbs=33lb, 40 lbs=40lb, 65 lbs=65lb, 75 lbs",
            "Tires": "Air-Filled=Air Filled, Foam, Rubber, EVA, Never-Flat",
            "Fold": "One-Hand Fold=One Hand Fold, Compact Fold, Flat Fold, Standing Fold, Auto Fold",
            "Age": "0-36 Months, 6-36 Months, 0-6 Months, 3-48 Months, 12-60 Months",
        },
    ),
    Product(
        "Tools//Power Tools//Cordless Drills",
        nouns="Cordless Drill, Power Drill, Cordless Drill Kit, Battery Drill",
        uses="for Wood and Metal, for Masonry, for Home DIY, with Belt Clip, with Carry Case",
        types={
            "Brand": "Brannock Forge, Makorra, Dravolt, Ferrik, Torqline, Hexmoor, Iron Badger, Wexel, "
            "Grunwerk, Stahlix, Oxbolt, Kesswick",
            "Voltage": "18V=18 Volt=18-Volt, 20V=20 Volt, 12V=12 Volt, 24V=24 Volt, 14.4V=14.4 Volt, "
            "10.8V, 36V=36 Volt, 7.2V, 40V",
            "Drill Type": "Drill Driver=Drill/Driver, Hammer Drill, Impact Driver, Right Angle, Combi, "
            "Rotary Hammer, Screw Gun, Magnetic Press",
            "Color": "Yellow, Red, Blue, Green, Orange, Black, Teal, Gray=Grey, Lime",
            "Chuck": '1/2 in=1/2"=1/2 inch, 3/8 in=3/8"=3/8 inch, 1/4 in=1/4", 5/8 in',
            "Battery Capacity": "2.0Ah=2.0 Ah, 4.0Ah=4.0 Ah, 1.5Ah=1.5 Ah, 5.0Ah=5.0 Ah, 3.0Ah, 6.0Ah",
            "Torque": "60 Nm=60Nm, 45 Nm=45Nm, 30 Nm=30Nm, 80 Nm=80Nm, 110 Nm, 135 Nm",
            "Speed": "1500 RPM=1500rpm, 1800 RPM=1800rpm, 2000 RPM=2000rpm, 1300 RPM, 550 RPM",
        },
    ),
]


def pick(rng: Random, choices: Sequence[str]) -> str:
    """Earlier choices are commoner, as in real catalogues."""
    return rng.choices(choices, weights=[1 / (rank + 2) for rank in range(len(choices))])[0]


def misspell(rng: Random, text: str) -> str:
    """Drop a letter or swap two."""
    at = rng.randrange(1, len(text) - 2)
    if rng.random() < 0.5:
        return text[:at] + text[at + 1 :]
    return text[:at] + text[at + 1] + text[at] + text[at + 2 :]


def spell(rng: Random, value: str) -> str:
    text = pick(rng, value.split("="))
    return misspell(rng, text) if text.isalpha() and len(text) > 5 and rng.random() < 0.04 else text


def make_title(rng: Random, product: Product, values: dict[str, str]) -> str:
    parts = [spell(rng, value) for name, value in values.items() if name != "Brand" and rng.random() < 0.55]
    # Sellers keep to a usual order only loosely.
    parts = [part for _, part in sorted((place + rng.gauss(0, 2), part) for place, part in enumerate(parts))]
    parts.insert(rng.randint(0, min(len(parts), 2)), pick(rng, product.nouns.split(", ")))
    if rng.random() < 0.2:
        parts.insert(0, f"{rng.choice('GKMRTX')}{rng.choice('BLSZ')}-{rng.randrange(100, 990)}")
    if rng.random() < 0.9:
        parts.insert(0 if rng.random() < 0.85 else len(parts), spell(rng, values["Brand"]))
    if rng.random() < 0.3:
        parts.append(pick(rng, product.uses.split(", ")))
    if rng.random() < 0.3:
        parts.insert(rng.choice([0, len(parts)]), pick(rng, SELLING_TALK))
    separator = rng.choice([", ", " - ", " | ", " "])
    title = parts[0] + "".join((separator if rng.random() < 0.4 else " ") + part for part in parts[1:])
    return rng.choices([title, title.upper(), title.lower()], weights=[8, 1, 1])[0]


def make_description(rng: Random, product: Product, values: dict[str, str]) -> str:
    style = rng.choices(["none", "prose", "html"], weights=[7, 2, 1])[0]
    if style == "none":
        return ""
    facts = [(name, spell(rng, value)) for name, value in rng.sample(list(values.items()), 3)]
    small_print = pick(rng, SMALL_PRINT)
    if style == "html":
        items = "".join(f"<li><b>{name}:</b>&nbsp;{html.escape(text)}</li>" for name, text in facts)
        return f"<ul>{items}</ul><p>{small_print}</p>"
    noun = pick(rng, product.nouns.split(", "))
    return f"{noun} in good order: {facts[0][1]}, {facts[1][1]} and {facts[2][1]}. {small_print}"


def make_listings(rng: Random, product: Product) -> list[tuple[str, str, str]]:
    listings: list[tuple[str, str, str]] = []
    while len(listings) < LISTINGS_PER_CATEGORY:
        values = {name: pick(rng, choices.split(", ")) for name, choices in product.types.items()}
        listing = (product.category, make_title(rng, product, values), make_description(rng, product, values))
        reposts = rng.randint(1, 8) if rng.random() < 0.015 else 0
        listings += [listing] * (1 + reposts)
    return listings[:LISTINGS_PER_CATEGORY]


def taxonomy_rows(product: Product) -> Iterator[tuple[str, str, str]]:
    for name, choices in list(product.types.items())[:KNOWN_TYPES]:
        for value in choices.split(", ")[:KNOWN_VALUES]:
            yield product.category, name, value.split("=")[0]


def write_csv(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with (FOLDER / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


def main() -> None:
    rng = Random(SEED)
    listings = [listing for product in PRODUCTS for listing in make_listings(rng, product)]
    rng.shuffle(listings)
    numbered = ((number, *listing) for number, listing in enumerate(listings, start=1))
    write_csv("listings.csv", ["id", "category", "title", "description"], numbered)
    known = (row for product in PRODUCTS for row in taxonomy_rows(product))
    write_csv("taxonomy.csv", ["category", "attribute_type", "value"], known)


if __name__ == "__main__":
    main()
