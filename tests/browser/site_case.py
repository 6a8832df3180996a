"""A made-up project, its server and a headless browser. FACETRY names the program."""

import csv
import os
import random
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlencode

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

KARTS = "Toys//Karts </script <b &amp; Co"
SLOTS = {
    "Brand": ["Torvex", "Kyomaru", "Wexel", "Dranco", "Pellico", "Zorbo", "Hamblin", "Quintaro"],
    "Scale": ["1/10", "1/8", "1/16", "1/24", "1/12", "1/18", "1/32", "1/14"],
    "Material": ["Steel", "Aluminum", "Plastic", "Nylon", "Titanium", "Brass"],
    "Noun": ["Kart"],
    "Colour": ["Red", "Blue", "Black", "Green", "Yellow", "Orange", "Purple", "White"],
}


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def facetry(*arguments):
    command = [os.environ["FACETRY"], *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def discover(folder):
    draw = random.Random(0)
    titles = [
        " ".join(draw.choice(slot) for slot in SLOTS.values() if draw.random() < 0.8) for _ in range(400)
    ]
    listings = [[KARTS, title] for title in titles[:300]] + [["Toys//Kites", title] for title in titles[300:]]
    known = [["Toys", name, value] for name in ("Brand", "Scale", "Colour") for value in SLOTS[name][:4]]
    write_csv(folder / "listings.csv", [["category", "title"], *listings])
    write_csv(folder / "taxonomy.csv", [["category", "attribute_type", "value"], *known])
    inputs = ["--listings", folder / "listings.csv", "--taxonomy", folder / "taxonomy.csv"]
    facetry("discover", *inputs, "--out", folder / "out")


def open_browser():
    options = webdriver.ChromeOptions()
    for flag in ("headless=new", "no-sandbox", "disable-dev-shm-usage", "window-size=1200,900"):
        options.add_argument(f"--{flag}")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class SiteCase(unittest.TestCase):
    """Each test has a copy of the project to itself."""

    @classmethod
    def setUpClass(cls):
        cls.template = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        discover(cls.template)
        cls.browser = cls.enterClassContext(open_browser())

    def setUp(self):
        self.out = Path(self.enterContext(tempfile.TemporaryDirectory())) / "out"
        shutil.copytree(self.template / "out", self.out)

    def tearDown(self):
        faults = [line for line in self.browser.get_log("browser") if line["source"] != "network"]
        self.browser.get("about:blank")
        self.assertEqual(faults, [])

    def serve(self, *options):
        command = [os.environ["FACETRY"], "serve", self.out, "--port", "0", *options]
        self.server = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.addCleanup(self.server.kill)
        self.address = self.server.stdout.readline().strip()

    def visit(self, tab, person="first"):
        self.browser.get(self.address)
        self.browser.execute_script("localStorage.setItem('facetry.person', arguments[0])", person)
        self.browser.get(f"{self.address}#{urlencode({'category': KARTS, 'tab': tab})}")
        self.find(".tabs")

    def until(self, condition):
        wait = WebDriverWait(self.browser, 60, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.browser.find_element(By.CSS_SELECTOR, selector))

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((node) => node.innerText)"
        return self.browser.execute_script(script, selector)

    def press(self, keys):
        webdriver.ActionChains(self.browser).send_keys(keys).perform()

    def history(self):
        return facetry("answers", self.out, "--history")

    def accepted(self):
        with (self.out / "proposed_values.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        return {(row["attribute_type"], row["value"]) for row in rows if row["status"] == "accepted"}
