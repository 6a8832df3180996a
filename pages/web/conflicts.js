import { spellingsOf } from "./card.js";
import { read, settle } from "./client.js";
import { html, show } from "./dom.js";
import { marked } from "./text.js";
import { empty, panel } from "./widgets.js";

const { button, div, p, strong } = html;

/** Shows the answers on which people disagree, so that one can be kept. */
export async function conflictsTab(category, { onConflicts }) {
  const list = div();
  const side = ({ number, says, by, at, note, applies_to: scope }) => {
    const keep = async () => await settle(number) && load();
    return div(
      { class: "side" },
      div(
        strong(says),
        p(
          { class: "caption" },
          [by, at.slice(0, 10), scope && `for all of ${scope}`, note].filter(Boolean).join(" · "),
        ),
      ),
      button({ onclick: keep }, "Keep this"),
    );
  };
  const conflict = ({ question, answers }) =>
    panel(question.value, marked(question.example, spellingsOf(question)), answers.map(side));
  const load = async () => {
    const { conflicts } = await read("conflicts", { category });
    onConflicts(conflicts.length);
    show(list, conflicts.length === 0 ? empty("Everyone agrees here.") : conflicts.map(conflict));
  };
  await load();
  return list;
}
