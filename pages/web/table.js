import { bulkAnswers } from "./bulk.js";
import { spellingsOf } from "./card.js";
import { read } from "./client.js";
import { html, show } from "./dom.js";
import { contains, counted, marked, number } from "./text.js";
import { badge, empty, meter, paged } from "./widgets.js";

const { button, div, input, option, section, select, span, strong, table, tbody, td, th, thead, tr } = html;

const isOpen = ({ status }) => status === "confident" || status === "review";

function tableRow(card, tick) {
  const { question } = card;
  return tr(
    td(tick),
    td(
      strong(question.value),
      question.kind === "synonym" && ` = ${question.known_value}`,
      div({ class: "caption" }, question.variants.join(" · ")),
    ),
    td(question.attribute_type),
    td(isOpen(card) ? span({ class: card.status }, meter(card.probability)) : badge(card.status)),
    td({ class: "figure wide" }, number(question.listings)),
    td({ class: "wide example" }, marked(question.example, spellingsOf(question))),
  );
}

/** Shows every proposal, with filters. Confident rows start ticked, and only visible rows are answered. */
export async function tableTab(category) {
  const reply = await read("proposals", { category });
  const typeNames = reply.types.map(({ name }) => name);
  const placeOf = (card) => typeNames.indexOf(card.question.attribute_type);
  const cards = reply.cards.filter(({ question }) => question.kind !== "member")
    .sort((a, b) => placeOf(a) - placeOf(b) || b.probability - a.probability);
  let visible = [];
  const choices = new Map();
  const isTicked = (card) => isOpen(card) && (choices.get(card.question.id) ?? card.status === "confident");

  const answerTicked = (verdict, done) => () => {
    const ticked = visible.filter(isTicked).map((card) => [card, card.status]);
    const answers = ticked.map(([{ question }]) => ({ question, verdict }));
    bulk.give(answers, `${counted(answers.length, "row")} ${done}.`, (isAnswered) => {
      for (const [card, before] of ticked) card.status = isAnswered ? done : before;
      draw();
    });
  };
  const accept = button({ class: "primary", onclick: answerTicked("yes", "accepted") });
  const reject = button({ onclick: answerTicked("no", "rejected") }, "Reject");
  const count = () => {
    const ticked = visible.filter(isTicked).length;
    show(accept, `Accept ${counted(ticked, "row")}`);
    accept.disabled = reject.disabled = ticked === 0;
  };
  const tickFor = (card) => {
    const onchange = ({ target }) => {
      choices.set(card.question.id, target.checked);
      count();
    };
    return isOpen(card) &&
      input({ type: "checkbox", checked: isTicked(card), "aria-label": card.question.value, onchange });
  };
  const tickAll = ({ target }) => {
    for (const box of rows.querySelectorAll("tbody input")) if (box.checked !== target.checked) box.click();
  };
  const drawRows = (some) => {
    visible = some;
    count();
    const all = input({
      type: "checkbox",
      checked: some.every(isTicked),
      "aria-label": "Tick all",
      onchange: tickAll,
    });
    const head = tr(
      th(all),
      th("Value"),
      th("Type"),
      th("Score"),
      th({ class: "figure wide" }, "Listings"),
      th({ class: "wide" }, "Example"),
    );
    return some.length === 0
      ? empty("No row matches.")
      : table(thead(head), tbody(some.map((card) => tableRow(card, tickFor(card)))));
  };

  const rows = section({ class: "panel" });
  const draw = () => {
    const matches = (card) =>
      spellingsOf(card.question).some((text) => contains(text, search.value)) &&
      [[type, card.question.attribute_type], [kind, card.question.kind], [status, card.status]]
        .every(([menu, value]) => menu.value === "" || menu.value === value);
    show(rows, paged(cards.filter(matches), 200, drawRows));
  };
  const menu = (name, any, values) =>
    select(
      { "aria-label": name, onchange: draw },
      option({ value: "" }, any),
      values.map((value) => option({ value }, value)),
    );
  const bulk = bulkAnswers(category);
  const search = input({
    type: "search",
    placeholder: "Find a value",
    "aria-label": "Find a value",
    oninput: draw,
  });
  const type = menu("Type", "All types", typeNames);
  const kind = menu("Kind", "All kinds", ["value", "synonym"]);
  const status = menu("Status", "Any status", ["confident", "review", "accepted", "conflict"]);
  if (cards.some((card) => card.status === "confident")) status.value = "confident";
  draw();
  return [
    div({ class: "toolbar" }, search, type, kind, status, div({ class: "actions" }, reject, accept)),
    rows,
    bulk.bar,
  ];
}
