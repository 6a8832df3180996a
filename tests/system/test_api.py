"""The calls that the review pages make, without a browser."""

import contextlib
import http.client
import json
import shutil
import tempfile
import time
import unittest
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from karts import KARTS, SLOTS, discover, facetry, read_csv, start


class Api(unittest.TestCase):
    """Each test has a server, and a copy of the project, to itself."""

    @classmethod
    def setUpClass(cls):
        cls.template = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        discover(cls.template)
        cls.titles = [row["title"].split() for row in read_csv(cls.template / "listings.csv")]

    def setUp(self):
        self.out = Path(self.enterContext(tempfile.TemporaryDirectory())) / "out"
        shutil.copytree(self.template / "out", self.out)
        server = self.enterContext(start("serve", self.out, "--port", 0))
        self.addCleanup(server.kill)
        self.port = urlsplit(server.stdout.readline().strip()).port

    def send(self, method, path, body=None):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            return response.status, response.read().decode()

    def get(self, call, status=200, **arguments):
        query = urlencode({"category": KARTS, "by": "first", **arguments})
        return self.reply(self.send("GET", f"/api/{call}?{query}"), status)

    def post(self, call, status=200, **arguments):
        body = json.dumps({"category": KARTS, "by": "first", **arguments})
        return self.reply(self.send("POST", f"/api/{call}", body), status)

    def reply(self, response, status):
        self.assertEqual(response[0], status, response[1])
        return json.loads(response[1])

    def learnt(self, call, **arguments):
        """The reply to a call, once the reports hold all answers."""
        for _ in range(1200):
            reply = self.get(call, **arguments)
            self.assertEqual(reply["failure"], "")
            if not reply["learning"]:
                return reply
            time.sleep(0.05)
        return self.fail("The server is still learning.")

    def proposals(self):
        cards = self.learnt("proposals")["cards"]
        return {(card["question"]["attribute_type"], card["question"]["value"]): card for card in cards}

    def question(self, attribute_type, value):
        return self.proposals()[attribute_type, value]["question"]

    def answer(self, question, verdict, by="first", **corrections):
        answers = [{"question": question, "verdict": verdict, **corrections}]
        (number,) = self.post("answers", by=by, answers=answers)["numbers"]
        return number

    def queue(self, by):
        return {card["question"]["value"]: card["question"] for card in self.get("queue", by=by)["cards"]}

    def exported(self, attribute_type, category=KARTS):
        """The values that answers have added to a type, with their synonyms."""
        export = self.out.parent / "export.csv"
        facetry("export", self.out, "--format", "csv", "--to", export, "--force")
        known = {row["value"] for row in read_csv(self.template / "taxonomy.csv")}
        return {
            row["value"]: row["synonyms"]
            for row in read_csv(export)
            if (row["category"], row["attribute_type"]) == (category, attribute_type)
            and (row["value"] not in known or row["synonyms"])
        }

    def test_categories_and_overview_count_the_listings_and_the_answers(self):
        self.answer(self.question("Brand", "Zorbo"), "yes")
        karts, kites = self.learnt("categories")["categories"]
        self.assertEqual((karts["name"], karts["listings"], karts["accepted"]), (KARTS, 300, 1))
        self.assertEqual((kites["name"], kites["listings"], kites["accepted"]), ("Toys//Kites", 100, 0))
        brands = next(coverage for coverage in karts["coverage"] if coverage["type"] == "Brand")
        known = sum(not set(title).isdisjoint(SLOTS["Brand"][:4]) for title in self.titles[:300])
        added = sum("Zorbo" in title for title in self.titles[:300])
        self.assertEqual((brands["known"], brands["accepted"]), (known, known + added))
        self.assertEqual(self.get("overview")["summary"], karts)

    def test_proposals_hold_the_planted_values_and_offer_the_known_ones(self):
        confident = {key for key, card in self.proposals().items() if card["status"] == "confident"}
        reply = self.get("proposals")
        known = {choice["name"]: choice["values"] for choice in reply["types"]}
        for name in ("Brand", "Scale", "Colour"):
            self.assertLessEqual({(name, value) for value in SLOTS[name][4:]}, confident)
            self.assertEqual(known[name], SLOTS[name][:4])
        self.assertEqual(reply["parents"], ["Toys"])

    def test_questions_are_leased_to_one_person(self):
        self.learnt("categories")
        first = self.queue("first")
        self.assertEqual(self.queue(" FIRST "), first)
        second = self.queue("second")
        self.assertTrue(first and second)
        self.assertEqual(first.keys() & second.keys(), set())
        self.assertEqual(self.queue("first").keys() & second.keys(), set())

    def test_an_answered_question_is_asked_of_no_one_again(self):
        question = next(iter(self.queue("first").values()))
        self.answer(question, "no")
        for person in ("first", "second"):
            self.assertNotIn(question["id"], [asked["id"] for asked in self.queue(person).values()])

    def test_verdicts_reach_the_reports_the_history_and_the_export(self):
        verdicts = {"Zorbo": "yes", "Pellico": "no", "Hamblin": "skip"}
        answers = [
            {"question": self.question("Brand", name), "verdict": say} for name, say in verdicts.items()
        ]
        self.assertEqual(self.post("answers", answers=answers)["numbers"], [1, 2, 3])
        proposals = self.proposals()
        self.assertEqual(proposals["Brand", "Zorbo"]["status"], "accepted")
        self.assertNotIn(("Brand", "Pellico"), proposals)
        self.assertIn(("Brand", "Hamblin"), proposals)
        self.assertRegex(facetry("answers", self.out, "--history"), r"first +page-\d{4}-\d\d-\d\d .*Zorbo")
        self.assertEqual(self.exported("Brand"), {"Zorbo": ""})

    def test_corrections_reword_merge_move_and_widen_a_value(self):
        questions = {name: self.question("Brand", name) for name in SLOTS["Brand"][4:]}
        self.answer(questions["Zorbo"], "yes", correct_value="=Zorbo Inc")
        self.answer(questions["Pellico"], "yes", same_as="Wexel")
        self.answer(questions["Hamblin"], "yes", correct_type="Colour")
        self.answer(questions["Quintaro"], "yes", applies_to="Toys")
        self.assertEqual(self.exported("Brand"), {"'=Zorbo Inc": "Zorbo", "Wexel": "Pellico"})
        self.assertEqual(self.exported("Colour"), {"Hamblin": ""})
        self.assertEqual(self.exported("Brand", "Toys"), {"Quintaro": ""})

    def test_a_type_that_looks_mistyped_is_stored_only_when_it_is_meant(self):
        answers = [{"question": self.question("Brand", "Zorbo"), "verdict": "yes", "correct_type": "Brnad"}]
        self.assertEqual(self.post("answers", 400, answers=answers)["near_type"], "Brand")
        self.post("answers", answers=answers, new_types=["Brnad"])
        self.assertEqual(self.exported("Brnad"), {"Zorbo": ""})

    def test_a_member_of_a_proposed_type_is_judged_under_the_named_type(self):
        questions = [card["question"] for card in self.proposals().values()]
        steel = next(one for one in questions if (one["kind"], one["value"]) == ("member", "Steel"))
        self.answer(steel, "yes", under_type="Colour")
        self.assertEqual(self.exported("Colour"), {"Steel": ""})

    def test_people_undo_their_own_answers_only(self):
        number = self.answer(self.question("Brand", "Zorbo"), "yes")
        self.assertEqual(self.post("undo", by="second", numbers=[number]), {"undone": 0})
        self.assertEqual(self.exported("Brand"), {"Zorbo": ""})
        self.assertEqual(self.post("undo", numbers=[number, 99]), {"undone": 1})
        self.assertEqual(self.post("undo", numbers=[number]), {"undone": 0})
        self.assertEqual(self.exported("Brand"), {})
        self.assertEqual(self.proposals()["Brand", "Zorbo"]["status"], "confident")

    def test_a_change_of_mind_is_no_conflict_and_can_be_undone(self):
        question = self.question("Brand", "Zorbo")
        self.answer(question, "yes")
        number = self.answer(question, "no")
        self.assertEqual((self.get("conflicts")["conflicts"], self.exported("Brand")), ([], {}))
        self.post("undo", numbers=[number])
        self.assertEqual(self.exported("Brand"), {"Zorbo": ""})

    def test_neither_side_of_a_conflict_counts_until_it_is_settled(self):
        question = self.question("Brand", "Zorbo")
        yes, no = self.answer(question, "yes"), self.answer(question, "no", by="second")
        (conflict,) = self.get("conflicts")["conflicts"]
        self.assertEqual(conflict["question"]["id"], question["id"])
        self.assertEqual(
            {one["number"]: one["by"] for one in conflict["answers"]}, {yes: "first", no: "second"}
        )
        self.assertEqual(self.proposals()["Brand", "Zorbo"]["status"], "conflict")
        self.assertEqual(self.exported("Brand"), {})

        settlement = self.post("settle", by="third", number=yes)["numbers"]
        self.assertEqual((self.get("conflicts")["conflicts"], self.exported("Brand")), ([], {"Zorbo": ""}))
        self.post("undo", by="third", numbers=settlement)
        self.assertEqual(self.get("conflicts")["conflicts"], [conflict])

    def test_bad_requests_are_explained_and_store_nothing(self):
        good = {"question": self.question("Brand", "Zorbo"), "verdict": "yes"}
        other = {"question": self.question("Brand", "Pellico"), "verdict": "yes"}
        before = facetry("answers", self.out, "--history")
        for call in ("overview", "queue", "proposals", "conflicts"):
            self.assertIn("Boats", self.get(call, 400, category="Boats")["error"])
        self.assertIn("name", self.get("queue", 400, by=" ")["error"])
        for call, arguments, explanation in (
            ("answers", {"answers": [good], "by": ""}, "name"),
            ("answers", {"answers": [good], "category": "Boats"}, "Boats"),
            ("answers", {"answers": [good, {**other, "verdict": "perhaps"}]}, "perhaps"),
            ("answers", {"answers": [good, {**other, "applies_to": "Garden"}]}, "Garden"),
            ("answers", {"answers": [good, {"verdict": "yes"}]}, "question"),
            ("answers", {}, "answers"),
            ("undo", {"numbers": "all"}, "array"),
            ("settle", {"number": 99}, "99"),
        ):
            with self.subTest(call=call, explanation=explanation):
                self.assertIn(explanation, self.post(call, 400, **arguments)["error"])
        for body in ("{", "[]", "null"):
            self.assertEqual(self.send("POST", "/api/answers", body)[0], 400)
        for method, call in (("GET", "nothing"), ("GET", "undo"), ("POST", "queue")):
            self.assertEqual(self.send(method, f"/api/{call}")[0], 404)
        self.assertEqual(facetry("answers", self.out, "--history"), before)

    def test_the_catalogue_drills_down_and_agrees_with_search(self):
        self.assertIn("tag", self.get("catalogue", 400)["error"])
        facetry("tag", "--out", self.out)
        categories = self.get("catalogue", within="Toys")["facets"]["category"]
        self.assertEqual(
            {one["value"]: one["listings"] for one in categories}, {KARTS: 300, "Toys//Kites": 100}
        )
        page = self.get("catalogue", q="colour:red", by_level="brand")
        self.assertEqual(page["listings"], sum("Red" in title for title in self.titles))
        searched = json.loads(facetry("search", self.out, "colour:red", "--format", "json", "--limit", 0))
        self.assertEqual(page["hits"], searched["hits"])
        self.assertGreater(len(page["facets"]["brand"]), 1)
        for brand in page["facets"]["brand"]:
            chosen = self.get("catalogue", q="colour:red", brand=brand["value"] or "")
            self.assertEqual([hit["brand"] for hit in chosen["hits"]], [brand["value"]] * brand["listings"])
        self.assertIn("Colour", self.get("catalogue", 400, q="color:red")["error"])

    def test_the_catalogue_drops_a_rejected_value_in_that_category_until_the_undo(self):
        def zorbos():
            pages = [self.get("catalogue", q="brand:zorbo", within=name) for name in (KARTS, "Toys//Kites")]
            return [page["listings"] for page in pages]

        facetry("tag", "--out", self.out)
        karts, kites = (
            sum("Zorbo" in title for title in part) for part in (self.titles[:300], self.titles[300:])
        )
        self.assertEqual(zorbos(), [karts, kites])
        number = self.answer(self.question("Brand", "Zorbo"), "no")
        self.assertEqual(zorbos(), [0, kites])
        self.post("undo", numbers=[number])
        self.assertEqual(zorbos(), [karts, kites])
