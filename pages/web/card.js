import { html } from "./dom.js";
import { counted, marked, number } from "./text.js";
import { badge, meter } from "./widgets.js";

const { button, div, h1, li, p, strong, ul } = html;

const kindNames = { value: "Value", member: "New type", synonym: "Synonym", pattern: "Pattern" };

export const spellingsOf = (question) => [question.value, ...question.variants];

/** A proposed type that has no good name goes by its first members. */
export const isPlaceholder = (name) => name.includes(" / ");

function wording({ kind, attribute_type: type, known_value: known }) {
  if (kind === "synonym") return ["Is this the same as ", strong(known), ` (${type})?`];
  if (kind === "member") {
    return [
      "Is this a value that the taxonomy lacks",
      !isPlaceholder(type) && [", of a new type ", strong(type)],
      "?",
    ];
  }
  return [
    kind === "pattern" ? "Is every phrase of this form a value of " : "Is this a value of ",
    strong(type),
    "?",
  ];
}

function reason({ question, similar_to: similar, coverage_gain: gain }) {
  const held = `It is in ${counted(question.listings, "listing")}`;
  if (question.kind === "synonym") return `${held}, and is spelt or used like ${question.known_value}.`;
  if (question.kind === "member") {
    return `${held}, and is used like ${similar.join(", ") || "a value"}, but like no known type. ` +
      "No means that it is no value of any type. If only the type is wrong, choose Other type.";
  }
  const gained = question.kind === "value" && gain > 0
    ? `, of which ${number(gain)} have no ${question.attribute_type} yet`
    : "";
  return `${held}${gained}. It is used like ${similar.join(", ")}.`;
}

/** A click on a variant takes it out of the question, or puts it back. */
function variantChips(card) {
  const { question } = card;
  card.all_variants ??= question.variants;
  const chip = (text) => {
    const toggle = ({ currentTarget }) => {
      const wasKept = question.variants.includes(text);
      question.variants = card.all_variants.filter((one) =>
        one === text ? !wasKept : question.variants.includes(one)
      );
      currentTarget.setAttribute("aria-pressed", !wasKept);
    };
    const state = {
      "aria-pressed": String(question.variants.includes(text)),
      disabled: question.kind === "pattern",
    };
    return button(
      { class: "chip", title: "Click to leave this spelling out", onclick: toggle, ...state },
      text,
    );
  };
  return card.all_variants.length > 0 &&
    div({ class: "chips caption" }, "Yes also accepts", card.all_variants.map(chip));
}

/** Draws one question, with all that a person needs to answer it. */
export function questionCard(card) {
  const { question } = card;
  const example = (text) => li(marked(text, spellingsOf(question)));
  return [
    div({ class: "heading" }, badge(kindNames[question.kind], question.kind), meter(card.probability)),
    p({ class: "asking" }, wording(question)),
    h1({ class: "subject" }, question.value),
    variantChips(card),
    ul({ class: "examples" }, [question.example, ...card.more_examples].map(example)),
    p({ class: "caption reason" }, reason(card)),
  ];
}
