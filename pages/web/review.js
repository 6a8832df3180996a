import { isPlaceholder, questionCard } from "./card.js";
import { askFor } from "./dialogs.js";
import { html, show } from "./dom.js";
import { Queue } from "./queue.js";
import { levelsOf } from "./text.js";
import { badge, empty } from "./widgets.js";

const { aside, button, div, h3, kbd, label, li, option, p, section, select, span, ul } = html;

function sideLists(queue) {
  const line = ({ question }, remark) => li(span({ class: "name" }, question.value), remark);
  const upcoming = (card) => line(card, span({ class: "caption name" }, card.question.attribute_type));
  const past = ({ card, label }) =>
    line(card, badge(label, { No: "conflict", Skipped: "review" }[label] ?? "accepted"));
  const { learning, failure } = queue.latest;
  return [
    div({ class: "heading" }, h3("Up next"), learning && span({ class: "caption learning" }, "Learning")),
    failure && p({ class: "failure" }, failure),
    ul({ class: "upcoming" }, queue.cards.slice(1, 7).map(upcoming)),
    queue.given.length > 0 &&
    [h3(`Answered: ${queue.given.length}`), ul({ class: "given" }, queue.given.slice(0, 6).map(past))],
  ];
}

/** Returns the actions, each as a key, a label, a CSS class and a function for the present question. */
function actionsOn(queue, scope) {
  const chosenNames = new Map(); // What the person has called each proposed type.
  const needsName = ({ kind, attribute_type: type }) =>
    kind === "member" && (isPlaceholder(type) || chosenNames.has(type));

  // Each of these resolves to a reply, or to nothing if the person gave up.
  const move = async ({ kind, value, attribute_type: type }) => {
    const names = queue.latest.types.map(({ name }) => name);
    const name = await askFor(
      `The type of ${value}`,
      "An existing type, or a new name.",
      chosenNames.get(type),
      names,
    );
    if (name && kind === "member") chosenNames.set(type, name);
    return name && { correct_type: name };
  };
  const accept = (question) => needsName(question) ? move(question) : { verdict: "yes" };
  const reword = async (question) => {
    const wording = await askFor("Accept it as", "The wording for the taxonomy.", question.value);
    const accepted = wording && await accept(question);
    return accepted && { correct_value: wording, ...accepted };
  };
  const merge = async (question) => {
    const isOwn = ({ name }) => name === question.attribute_type;
    const values = queue.latest.types.toSorted((a, b) => isOwn(b) - isOwn(a)).flatMap((type) => type.values);
    const host = await askFor(
      `${question.value} is the same as`,
      "A known, accepted or proposed value.",
      "",
      values,
    );
    const accepted = host && (values.includes(host) ? {} : await accept(question));
    return accepted && { same_as: host, ...accepted };
  };

  const answerBy = (replyTo) => async () => {
    const card = queue.cards[0];
    const reply = card && await replyTo(card.question);
    if (!reply) return;
    const correction = reply.same_as ?? reply.correct_value ?? reply.correct_type;
    const label = correction ? `→ ${correction}` : { yes: "Yes", no: "No", skip: "Skipped" }[reply.verdict];
    queue.answer(card, { ...reply, applies_to: scope.value }, label);
  };
  return [
    ["y", "Yes", "yes", answerBy(accept)],
    ["n", "No", "no", answerBy(() => ({ verdict: "no" }))],
    ["s", "Skip", "", answerBy(() => ({ verdict: "skip" }))],
    ["t", "Other type", "quiet", answerBy(move)],
    ["e", "Reword", "quiet", answerBy(reword)],
    ["m", "Same as", "quiet", answerBy(merge)],
  ];
}

/** Shows one question at a time, each answered by one key. */
export async function reviewTab(category, { signal }) {
  const [stage, side] = [div({ class: "stage", "aria-live": "polite" }), aside({ class: "panel" })];
  let shown = null;
  const draw = () => {
    const card = queue.cards[0];
    const idle = queue.isWaiting ? "Looking for more questions…" : "Nothing is left to ask here. Thank you!";
    if (card !== shown || !card) show(stage, card ? questionCard(card) : empty(idle));
    shown = card;
    show(side, sideLists(queue));
  };
  const queue = new Queue(category, signal, draw);
  await queue.load();
  draw();

  const parent = (value) => option({ value }, `all of ${levelsOf(value).join(" › ")}`);
  const scope = select(
    { onchange: () => scope.blur() },
    option({ value: "" }, "this category"),
    queue.latest.parents.toReversed().map(parent),
  );
  const actions = [...actionsOn(queue, scope), ["u", "Undo", "quiet", () => queue.undo()]];
  const onKey = (event) => {
    const isOurs =
      !(event.repeat || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog"));
    const action = isOurs && actions.find(([key]) => key === event.key.toLowerCase());
    if (!action) return;
    event.preventDefault();
    action.at(-1)();
  };
  addEventListener("keydown", onKey, { signal });
  const keyed = ([key, name, look, onclick]) =>
    button({ class: look, onclick, "aria-keyshortcuts": key }, name, kbd(key.toUpperCase()));
  return div(
    { class: "review" },
    section(
      { class: "panel question" },
      stage,
      div({ class: "verdicts" }, actions.slice(0, 3).map(keyed)),
      div({ class: "actions" }, actions.slice(3).map(keyed)),
      queue.latest.parents.length > 0 && label({ class: "caption" }, "Answers apply to ", scope),
    ),
    side,
  );
}
