import { bulkAnswers } from "./bulk.js";
import { isPlaceholder } from "./card.js";
import { read } from "./client.js";
import { suggestions } from "./dialogs.js";
import { html, show } from "./dom.js";
import { counted, groupedBy, number } from "./text.js";
import { empty, meter } from "./widgets.js";

const { button, div, input, label, optgroup, option, p, section, select, span } = html;

/** No one checks a longer list. Further members come back as proposals for the adopted type. */
const mostMembers = 20;

function memberLine(member, onChange) {
  const { value, variants, listings, example } = member.question;
  const onchange = ({ target }) => {
    member.isUnticked = !target.checked;
    onChange();
  };
  return label(
    { title: example },
    input({ type: "checkbox", checked: !member.isUnticked, onchange }),
    span(value, " ", span({ class: "caption" }, variants.join(" · "))),
    span({ class: "figure" }, number(listings)),
  );
}

/** Unticked members are no values of this type, though they may be of another. */
function adoption({ name, members }) {
  const answer = ({ question, isUnticked }) =>
    isUnticked ? { question, verdict: "no", under_type: name } : { question, correct_type: name };
  return members.toSorted((a, b) => !b.isUnticked - !a.isUnticked).map(answer);
}

function typeCard(cluster, { open, typeNames, bulk, redraw }) {
  const finish = (answers, message, isAdoption) =>
    bulk.give(answers, message, (isAnswered) => {
      Object.assign(cluster, { isGone: isAnswered, isAdopted: isAnswered && isAdoption });
      redraw();
    });
  const ticked = () => cluster.members.filter(({ isUnticked }) => !isUnticked).length;
  const adopt = button({
    class: "primary",
    onclick: () => finish(adoption(cluster), `${counted(ticked(), "value")} accepted.`, true),
  });
  const update = () => {
    cluster.name = name.value.trim();
    show(
      adopt,
      typeNames.includes(cluster.name) ? `Add ${ticked()} to it` : `Adopt with ${counted(ticked(), "value")}`,
    );
    adopt.disabled = cluster.name === "" || ticked() === 0;
  };
  const name = input({
    value: cluster.name,
    placeholder: "Name this type",
    list: "types",
    "aria-label": "Name",
    oninput: update,
  });
  const others = open.filter((other) => other !== cluster);
  const merge = ({ target }) => {
    const [group, place] = target.value.split(" ");
    if (group === "existing") {
      cluster.name = typeNames[place];
    } else {
      const [own, other] = [cluster.members, others[place]];
      cluster.members = [...own, ...other.members];
      other.isGone = true;
      bulk.offerUndo(`Merged with ${other.name || other.suggested}.`, () => {
        cluster.members = own;
        other.isGone = false;
        redraw();
      });
    }
    redraw();
  };
  const group = (title, key, names) =>
    optgroup({ label: title }, names.map((text, i) => option({ value: `${key} ${i}` }, text)));
  const pass = () =>
    finish(cluster.members.map(({ question }) => ({ question, verdict: "skip" })), "Left for others.", false);
  update();
  return section(
    { class: "panel type" },
    div({ class: "heading" }, name, meter(cluster.members[0].type_score)),
    div({ class: "members" }, cluster.members.map((member) => memberLine(member, update))),
    select(
      { "aria-label": "Merge with", onchange: merge },
      option("Merge with…"),
      group("Proposed types", "proposed", others.map((other) => other.name || other.suggested)),
      group("Existing types", "existing", typeNames),
    ),
    div({ class: "actions" }, adopt, button({ class: "quiet", onclick: pass }, "Skip")),
  );
}

/** Shows the proposed types as cards, which people can name, trim, merge and adopt. */
export async function typesTab(category) {
  const { cards, types } = await read("proposals", { category });
  const members = cards.filter(({ question }) => question.kind === "member");
  const clusters = [...groupedBy(members, ({ question }) => question.attribute_type)].map((
    [suggested, all],
  ) => ({
    suggested,
    name: isPlaceholder(suggested) ? "" : suggested,
    members: all.slice(0, mostMembers),
  }));
  const board = div();
  const bulk = bulkAnswers(category);
  const redraw = () => {
    const open = clusters.filter(({ isGone }) => !isGone);
    const adopted = clusters.filter(({ isAdopted }) => isAdopted);
    const typeNames = [...new Set([...types, ...adopted].map(({ name }) => name))];
    show(
      board,
      suggestions("types", typeNames),
      open.length === 0 && empty("No new type is proposed here."),
      div({ class: "cards" }, open.map((cluster) => typeCard(cluster, { open, typeNames, bulk, redraw }))),
    );
  };
  redraw();
  return [
    p({ class: "caption" }, "Name a group, untick what does not belong, and adopt it as a type."),
    board,
    bulk.bar,
  ];
}
