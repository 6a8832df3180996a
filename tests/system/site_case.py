"""A project's server, and a headless browser."""

import shutil
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlencode

from karts import KARTS, discover, facetry, read_csv, start
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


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
        self.server = self.enterContext(start("serve", self.out, "--port", 0, *options))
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
        rows = read_csv(self.out / "proposed_values.csv")
        return {(row["attribute_type"], row["value"]) for row in rows if row["status"] == "accepted"}
