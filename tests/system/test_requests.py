"""The limit on a request holds however its body is sent."""

import contextlib
import gzip
import http.client
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlsplit

from karts import discover, start

LIMIT = 16 << 20


class Requests(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        discover(folder)
        server = cls.enterClassContext(start("serve", folder / "out", "--port", 0))
        cls.addClassCleanup(server.kill)
        cls.port = urlsplit(server.stdout.readline().strip()).port

    def status_of(self, body, headers=None, method="POST", path="/api/answers"):
        headers = {"Content-Type": "application/json", **(headers or {})}
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            with contextlib.suppress(ConnectionError):  # The server stops reading what it refuses.
                connection.request(method, path, body, headers)
            return connection.getresponse().status

    def test_the_limit_counts_plain_chunked_and_packed_bodies(self):
        # Blanks are no JSON, so a body that is read to its end gets 400.
        for size, status in ((LIMIT, 400), (LIMIT + 1, 413)):
            body = b" " * size
            self.assertEqual(self.status_of(body), status)
            self.assertEqual(self.status_of(iter([body[:100], body[100:]])), status)
            self.assertEqual(self.status_of(gzip.compress(body), {"Content-Encoding": "gzip"}), status)

    def test_a_body_that_nothing_wants_is_not_read(self):
        # Reading this one would fail with 400.
        broken = (b"not packed", {"Content-Encoding": "gzip"})
        self.assertEqual(self.status_of(*broken, path="/nowhere"), 404)
        for method in ("PUT", "PATCH", "DELETE"):
            self.assertEqual(self.status_of(*broken, method=method), 405)
