"""A made-up project, and the program that FACETRY names."""

import csv
import os
import random
import subprocess

KARTS = "Toys//Karts </script <b &amp; Co"
SLOTS = {
    "Brand": ["Torvex", "Kyomaru", "Wexel", "Dranco", "Pellico", "Zorbo", "Hamblin", "Quintaro"],
    "Scale": ["1/10", "1/8", "1/16", "1/24", "1/12", "1/18", "1/32", "1/14"],
    "Material": ["Steel", "Aluminum", "Plastic", "Nylon", "Titanium", "Brass"],
    "Noun": ["Kart"],
    "Colour": ["Red", "Blue", "Black", "Green", "Yellow", "Orange", "Purple", "White"],
    "Voltage": ["12V", "24V", "36V", "48V"],
}


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def start(*arguments):
    command = [os.environ["FACETRY"], *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def facetry(*arguments):
    command = [os.environ["FACETRY"], *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def discovery(folder):
    inputs = ["--listings", folder / "listings.csv", "--taxonomy", folder / "taxonomy.csv"]
    return ["discover", *inputs, "--out", folder / "out"]


def discover(folder):
    draw = random.Random(0)
    titles = [
        " ".join(draw.choice(slot) for slot in SLOTS.values() if draw.random() < 0.8) for _ in range(400)
    ]
    listings = [[KARTS, title] for title in titles[:300]] + [["Toys//Kites", title] for title in titles[300:]]
    known = [["Toys", name, value] for name in ("Brand", "Scale", "Colour") for value in SLOTS[name][:4]]
    write_csv(folder / "listings.csv", [["category", "title"], *listings])
    write_csv(folder / "taxonomy.csv", [["category", "attribute_type", "value"], *known])
    facetry(*discovery(folder))
