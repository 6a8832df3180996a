"""The Spark job on a standalone cluster on loopback, against one machine."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from urllib.request import urlopen

from karts import facetry, read_csv, write_csv

ROOT = Path(__file__).parents[2]
TAXONOMY = ROOT / "data/sample/taxonomy.csv"
REPORTS = ("proposed_values.csv", "new_types.csv", "synonyms.csv", "mentions.csv")
LOOPBACK = "127.0.0.1"
ENVIRONMENT = os.environ | {"SPARK_LOCAL_IP": LOOPBACK, "PYSPARK_PYTHON": sys.executable}
TO_PARQUET = """
import sys
from pyspark.sql import SparkSession
rows = SparkSession.builder.master("local[1]").config("spark.ui.enabled", "false").getOrCreate().read.csv(
    sys.argv[1], header=True, multiLine=True, escape='"')
rows = rows.withColumn("id", rows.id.cast("long"))
rows.selectExpr("*", "cast(19.995 as decimal(9, 3)) as price").write.parquet(sys.argv[2])
"""


def free_port():
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition):
    deadline = time.monotonic() + 300
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.1)


def kill(process):
    """With the executors and programs that it started."""
    pids = [process.pid] if process.poll() is None else []
    for pid in pids:
        pids += map(
            int, subprocess.run(["pgrep", "-P", str(pid)], capture_output=True, check=False).stdout.split()
        )
    for pid in pids:
        try:
            os.kill(pid, signal.SIGKILL)
        except ProcessLookupError:
            continue
    process.wait()


class Cluster(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.log = self.enterContext((self.folder / "spark.log").open("w"))
        port, self.page_port = free_port(), free_port()
        self.master = f"spark://{LOOPBACK}:{port}"
        self.daemon("master.Master", "--port", port, "--webui-port", self.page_port)
        wait_for(lambda: self.workers_alive() == 0)
        options = ("--cores", 1, "--memory", "1g", "--webui-port", 0, self.master)
        self.workers = [
            self.daemon("worker.Worker", "--work-dir", self.folder / name, *options) for name in "ab"
        ]
        wait_for(lambda: self.workers_alive() == 2)

    def start(self, *command):
        process = subprocess.Popen(
            list(map(str, command)), env=ENVIRONMENT, stdout=self.log, stderr=self.log, cwd=self.folder
        )
        self.addCleanup(kill, process)
        return process

    def daemon(self, name, *options):
        return self.start("spark-class", f"org.apache.spark.deploy.{name}", "--host", LOOPBACK, *options)

    def workers_alive(self):
        try:
            with urlopen(f"http://{LOOPBACK}:{self.page_port}/json/") as page:
                return json.load(page)["aliveworkers"]
        except (OSError, ValueError):
            return None

    def submit(self, listings, out):
        inputs = ("--listings", listings, "--taxonomy", TAXONOMY, "--out", out)
        settings = ("--master", self.master, "--conf", "spark.ui.enabled=false")
        job = (ROOT / "tools/spark_job.py", "--program", os.environ["FACETRY"], "--shard-rows", 1000)
        return self.start("spark-submit", *settings, *job, *inputs)

    def expect_equal(self, job, cluster, single):
        self.assertEqual(job.wait(600), 0, Path(self.log.name).read_text()[-6000:])
        for report in REPORTS:
            self.assertTrue((cluster / report).read_bytes() == (single / report).read_bytes(), report)

    def write_feed(self):
        """The sample, with categories in other spellings, small ones that are pooled, and none."""
        rows = read_csv(ROOT / "data/sample/listings.csv")
        for row in rows[::7]:
            row["category"] = row["category"].upper().replace("//", " > ")
        for row, category in zip(
            rows[1::50], ["Toys//Kites", "Toys//Yo-yos", "Baby//Bibs", ""] * 3, strict=False
        ):
            row["category"] = category
        write_csv(self.folder / "feed.csv", [rows[0].keys(), *(row.values() for row in rows), [""] * 4])
        return self.folder / "feed.csv"

    def test_it_equals_one_machine_with_answers_and_when_a_worker_dies(self):
        feed, single, cluster = self.write_feed(), self.folder / "single", self.folder / "cluster"

        def run_on_one_machine():
            facetry("discover", "--listings", feed, "--taxonomy", TAXONOMY, "--out", single)
            facetry("tag", "--listings", feed, "--taxonomy", TAXONOMY, "--out", single, "--retrain")

        run_on_one_machine()
        self.expect_equal(self.submit(feed, cluster), cluster, single)
        self.assertEqual(
            *(facetry("search", out, "red", "--format", "json").count('"id"') for out in (cluster, single))
        )

        facetry("round", cluster, "--size", 4, "--sheet", self.folder / "round.csv")
        answers = [row | {"verdict": "no"} for row in read_csv(self.folder / "round.csv")]
        write_csv(self.folder / "filled.csv", [answers[0].keys(), *(row.values() for row in answers)])
        before = (cluster / "new_types.csv").read_bytes()
        for out in (cluster, single):
            facetry("label", out, self.folder / "filled.csv")
        self.assertNotEqual((cluster / "new_types.csv").read_bytes(), before)

        run_on_one_machine()
        shutil.rmtree(cluster / "cache")
        self.assertEqual(
            self.start(sys.executable, "-c", TO_PARQUET, feed, self.folder / "parquet").wait(), 0
        )
        job = self.submit(self.folder / "parquet", cluster)

        def both_are_busy():
            parts = list(cluster.glob(".parts-*/part-*"))
            return sum(not (part / "mentions.csv").exists() for part in parts) == 2

        wait_for(both_are_busy)
        kill(self.workers[0])
        self.expect_equal(job, cluster, single)
        self.assertTrue("Lost executor" in Path(self.log.name).read_text())
        self.assertIn(",19.995,", facetry("search", cluster, "red", "--format", "csv"))
