"""Commands are killed at random moments. KILLS says how often, for each of them."""

import http.client
import json
import os
import random
import shutil
import signal
import tempfile
import threading
import time
import unittest
import urllib.request
from pathlib import Path
from urllib.parse import urlencode

from karts import KARTS, discover, discovery, facetry, read_csv, start, write_csv

KILLS = int(os.environ.get("KILLS", "4"))
REPORTS = ("proposed_values.csv", "new_types.csv", "synonyms.csv", "report.html")


class Kills(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.out = self.folder / "out"
        self.draw = random.Random(0)
        discover(self.folder)
        shutil.copytree(self.out, self.folder / "first")
        self.before = self.reports()

    def reports(self):
        return [(self.out / name).read_bytes() for name in REPORTS]

    def reset(self):
        shutil.rmtree(self.out)
        shutil.copytree(self.folder / "first", self.out)

    def killed_runs(self, arguments, how=signal.SIGKILL):
        """Yields the log of each killed run, and the reports of a whole one."""
        began = time.monotonic()
        facetry(*arguments)
        seconds, after = time.monotonic() - began, self.reports()
        self.assertNotEqual(after, self.before)
        for _ in range(KILLS):
            self.reset()
            with start(*arguments) as process:
                time.sleep(1.05 * seconds * self.draw.random() ** 0.5)  # More is written towards the end.
                process.send_signal(how)
                log = process.communicate()[1]
            if not any(
                self.out.glob(".*/.commit")
            ):  # Or it may be between two renames, for the next to finish.
                self.assertIn(self.reports(), (self.before, after))
            yield log, after

    def test_discover_leaves_one_runs_reports_and_resumes(self):
        arguments = [*discovery(self.folder), "--seed", 1, "--threads", 1]
        for _, after in self.killed_runs(arguments):
            finished = sum(
                state.read_bytes() != (self.folder / "first/cache" / state.name).read_bytes()
                for state in self.out.glob("cache/*.state")
            )
            facetry(*arguments)
            record = json.loads((self.out / "run.json").read_text(encoding="utf-8"))
            self.assertGreaterEqual(sum(category["reused"] for category in record["categories"]), finished)
            self.assertEqual(
                [len(read_csv(self.out / name)) for name in REPORTS[:3]],
                [text.count(b"\r\n") - 1 for text in after[:3]],
            )
            self.assertEqual(self.reports()[-1], after[-1])

    def test_ctrl_c_leaves_one_runs_reports(self):
        self.assertEqual(
            len(list(self.killed_runs([*discovery(self.folder), "--seed", 1], signal.SIGINT))), KILLS
        )

    def test_label_keeps_all_of_a_sheet_or_none(self):
        rows = [[row["id"], row["category"], "yes"] for row in read_csv(self.out / REPORTS[0])[:3]]
        write_csv(self.folder / "sheet.csv", [["id", "category", "verdict"], *rows])
        for log, after in self.killed_runs(["label", self.out, self.folder / "sheet.csv"]):
            stored = facetry("answers", self.out, "--history").count("sheet.csv")
            self.assertIn(stored, [3] if "Stored" in log else [0, 3])
            facetry("round", self.out)
            self.assertEqual(self.reports(), after if stored else self.before)

    def test_serve_keeps_every_acknowledged_answer(self):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        who = {"category": KARTS, "by": "first"}
        for _ in range(KILLS):
            self.reset()
            acknowledged = []
            with start("serve", self.out, "--port", 0) as server:
                api = server.stdout.readline().strip() + "api/"
                threading.Timer(self.draw.uniform(0, 1.2), server.kill).start()
                try:
                    for card in json.load(opener.open(f"{api}proposals?{urlencode(who)}"))["cards"]:
                        body = json.dumps(
                            {**who, "answers": [{"question": card["question"], "verdict": "no"}]}
                        )
                        request = urllib.request.Request(
                            f"{api}answers", body.encode(), {"Content-Type": "application/json"}
                        )
                        acknowledged += json.load(opener.open(request))["numbers"]
                except (OSError, http.client.HTTPException):
                    self.assertEqual(server.wait(), -signal.SIGKILL)
            history = facetry("answers", self.out, "--history").splitlines()
            self.assertLessEqual(set(acknowledged), {int(line.split()[0]) for line in history})
            self.assertTrue(all(text.endswith(b"\n") for text in self.reports()))
