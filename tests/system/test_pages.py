"""The review pages and the report, as people use them."""

from karts import KARTS, facetry, read_csv, write_csv
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from site_case import SiteCase


class Pages(SiteCase):
    def test_the_report_needs_no_server_and_keeps_text_as_text(self):
        self.browser.get((self.out / "report.html").as_uri())
        self.find(".category").click()
        self.find(".maps circle")
        self.assertEqual(self.texts("h1"), [KARTS.removeprefix("Toys//")])
        self.assertIn("Yellow", self.texts("tr.confident td"))
        self.assertIn("Steel", [leaf.text for leaf in self.browser.find_elements(By.CSS_SELECTOR, ".leaf")])
        self.find(".threshold")
        self.assertEqual(self.texts("b"), [])

    def test_the_catalogue_drills_down_to_offers_and_searches(self):
        shop = self.out.with_name("shop")
        rows = [["Tech//Phones", f"Spigen SP{n % 2}00X Case for iPhone 7 <b", 10 + n] for n in range(4)]
        write_csv(
            shop.with_suffix(".csv"), [["category", "title", "price"], *rows, ["Toys", "Wexel Kart", ""]]
        )
        facetry("tag", "--listings", shop.with_suffix(".csv"), "--out", shop)
        self.out = shop
        self.serve()
        self.browser.get(self.address)
        for value in ("Tech", "Phones", "case", "Spigen", "SP000X"):
            self.until(lambda value=value: self.find(".facet tbody a").text == value)
            steps = len(self.texts(".trail a"))
            self.find(".facet tbody a").click()
            self.until(lambda steps=steps: len(self.texts(".trail a")) > steps)
        self.assertEqual(self.texts("h1, .heading .caption"), ["2 listings", "Mean price 11.00"])
        self.assertEqual(self.texts("b"), [])
        self.find(".finder input").send_keys("price:11..", Keys.ENTER)
        self.until(lambda: self.texts("h1") == ["1 listing"])

    def test_keys_answer_and_undo(self):
        self.serve()
        self.browser.get(self.address)
        self.find(".category").click()
        self.find("dialog input").send_keys("first", Keys.ENTER)
        rejected = self.find(".subject").text
        self.assertEqual(set(self.texts("mark")), {rejected})
        self.press("n")
        skipped = self.find(".subject").text
        self.press("su")
        self.until(lambda: self.texts(".given .name") == [rejected])
        self.assertEqual(self.texts(".subject"), [skipped])
        self.until(lambda: "[undone" in self.history())
        self.assertRegex(
            self.history(), f'first .*"{rejected}" is not a value.*\n.*"{skipped}" was skipped .undone'
        )

    def test_a_key_after_undo_answers_the_question_that_came_back(self):
        self.serve()
        self.visit("review")
        value = self.find(".subject").text
        self.browser.set_network_conditions(latency=300, throughput=10**7)
        self.addCleanup(self.browser.delete_network_conditions)
        self.press("sun")
        self.until(lambda: f'"{value}" is not a value' in self.history())
        self.assertEqual(self.history().count("[undone"), 1)

    def test_a_correction_is_queried_and_then_learnt(self):
        self.serve()
        self.visit("review")
        value = self.find(".subject").text
        self.press("t")
        self.find("dialog input").send_keys("Color", Keys.ENTER)
        self.until(lambda: self.texts("dialog button.primary") == ["Use Colour"])
        self.find("dialog button.primary").click()
        self.until(lambda: self.accepted() == {("Colour", value)})

    def test_an_answer_that_was_not_saved_comes_back(self):
        self.serve()
        self.visit("review")
        value = self.find(".subject").text
        self.server.kill()
        self.server.wait()
        self.press("n")
        self.find("dialog button").click()
        self.until(lambda: self.texts(".subject") == [value])

    def test_two_people_get_different_questions(self):
        self.serve()
        queues = []
        for person in ("first", "second"):
            self.visit("review", person)
            queues.append(set(self.texts(".subject, .upcoming li > :first-child")))
        self.assertTrue(all(queues))
        self.assertEqual(queues[0] & queues[1], set())

    def test_the_table_accepts_the_ticked_rows_only(self):
        self.serve()
        self.visit("table")
        Select(self.find("[aria-label=Type]")).select_by_value("Colour")
        self.find("[aria-label=Yellow]").click()
        ticked = set(self.texts("tbody strong")) - {"Yellow"}
        self.find(".toolbar .primary").click()
        self.until(lambda: self.accepted() == {("Colour", value) for value in ticked} != set())
        self.find(".toast button").click()
        self.until(lambda: self.accepted() == set())

    def test_a_proposed_type_is_named_trimmed_merged_and_adopted(self):
        self.serve()
        self.visit("types")
        steel = "//section[.//label[starts-with(., 'Steel ')]]"
        cards = len(self.texts(".type"))
        self.browser.find_element(By.XPATH, f"{steel}//option[starts-with(@value, 'proposed ')]").click()
        self.assertEqual(len(self.texts(".type")), cards - 1)
        card = self.browser.find_element(By.XPATH, steel)
        for member in card.find_elements(By.TAG_NAME, "label"):
            if member.text.splitlines()[0] not in ("Steel", "Brass"):
                member.click()
        card.find_element(By.TAG_NAME, "input").send_keys(Keys.CONTROL, "a", Keys.NULL, "Made of")
        card.find_element(By.CLASS_NAME, "primary").click()
        self.until(lambda: self.accepted() == {("Made of", "Steel"), ("Made of", "Brass")})
        self.assertIn('"Nylon" is not a value of Made of', self.history())

    def test_a_conflict_between_sheets_is_settled(self):
        row = next(row for row in read_csv(self.out / "proposed_values.csv") if row["value"] == "Yellow")
        for verdict in ("yes", "no"):
            write_csv(self.out / "sheet.csv", [["id", "category", "verdict"], [row["id"], KARTS, verdict]])
            facetry("label", self.out, self.out / "sheet.csv", "--by", verdict)
        self.serve()
        self.visit("conflicts", "lead")
        self.find(".side button").click()
        self.until(lambda: self.accepted() == {("Colour", "Yellow")})
        self.find(".empty")

    def test_a_token_is_needed_once(self):
        self.serve("--token", "open-sesame")
        self.browser.get(self.address.partition("?")[0])
        self.assertIn("with its token", self.browser.page_source)
        self.browser.get(self.address)
        self.find(".category")
        self.assertNotIn("open-sesame", self.browser.current_url)
        self.browser.refresh()
        self.find(".category")
