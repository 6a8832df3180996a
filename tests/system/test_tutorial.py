"""The commands in docs/tutorial.md work, and do what the page says."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from karts import read_csv

CHECKOUT = Path(__file__).resolve().parents[2]
# A block of commands, and the start of the block that shows their output, if the page has one.
STEP = re.compile(r"^```sh\n(?P<commands>.*?)^```\n(?P<shows_output>\n```text)?", re.DOTALL | re.MULTILINE)
END_OF_STEP = "--- end of step ---"


def run_steps(steps, folder):
    """Runs the steps in one shell, as a reader would, and returns what each printed."""
    programs = Path(os.environ["FACETRY"]).resolve().parent
    shell = subprocess.run(
        ["sh", "-ec", "".join(f"{step['commands']}echo '{END_OF_STEP}'\n" for step in steps)],
        cwd=folder,
        env={**os.environ, "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if shell.returncode != 0:
        raise AssertionError(f"A command of the tutorial failed:\n{shell.stdout}")
    return shell.stdout.split(f"{END_OF_STEP}\n")[:-1]


def typed_value(row):
    return row["category"], row.get("correct_type") or row["attribute_type"], row["value"]


class Tutorial(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        top = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (top / "data").symlink_to(CHECKOUT / "data")
        cls.steps = list(STEP.finditer((CHECKOUT / "docs/tutorial.md").read_text(encoding="utf-8")))
        cls.outputs = run_steps(cls.steps, top)
        cls.folder = top / "out/tutorial"

    def values_in(self, name):
        return {typed_value(row) for row in read_csv(self.folder / name)}

    def answered(self, sheet, verdict):
        values = {typed_value(row) for row in read_csv(self.folder / sheet) if row["verdict"] == verdict}
        self.assertTrue(values, f"{sheet} has no {verdict}")
        return values

    def accepted(self):
        return self.answered("answers.csv", "yes") | self.answered("brands.csv", "yes")

    def test_a_step_prints_something_exactly_where_the_page_shows_output(self):
        for step, output in zip(self.steps, self.outputs, strict=True):
            with self.subTest(step["commands"]):
                self.assertEqual(bool(output), bool(step["shows_output"]), output)

    def test_the_export_is_the_taxonomy_and_the_accepted_values(self):
        self.assertEqual(self.values_in("taxonomy-new.csv"), self.values_in("taxonomy.csv") | self.accepted())

    def test_rejected_phrases_leave_the_reports(self):
        members = {(row["category"], row["value"]) for row in read_csv(self.folder / "project/new_types.csv")}
        rejected = {(category, value) for category, _, value in self.answered("answers.csv", "no")}
        self.assertEqual(members & rejected, set())

    def test_accepted_values_are_tagged(self):
        self.assertLessEqual(self.accepted(), self.values_in("project/mentions.csv"))

    def test_the_search_finds_listings_by_an_accepted_value(self):
        self.assertIn("facetry search", self.steps[-1]["commands"])
        self.assertRegex(self.outputs[-1], r"(?i)Baby//Strollers .* 50 ?(lb|pounds)")
