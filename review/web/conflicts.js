import { spellingsOf } from "./card.js";
import { read, write } from "./client.js";
import { tell } from "./dialogs.js";
import { html, show } from "./dom.js";
import { marked } from "./text.js";
import { empty, panel } from "./widgets.js";

const { button, div, p, strong } = html;

/** The answers on which people disagree, to choose between. */
export async function conflictsTab(category) {
  const list = div();
  const side = ({ number, says, by, at, note, applies_to: scope }) => {
    const settle = () =>
      write("settle", { number }).then(load).catch((error) => tell("Not settled", error.message));
    return div(
      { class: "side" },
      div(
        strong(says),
        p(
          { class: "caption" },
          [by, at.slice(0, 10), scope && `for all of ${scope}`, note].filter(Boolean).join(" · "),
        ),
      ),
      button({ onclick: settle }, "Keep this"),
    );
  };
  const conflict = ({ question, answers }) =>
    panel(question.value, marked(question.example, spellingsOf(question)), answers.map(side));
  const load = async () => {
    const { conflicts } = await read("conflicts", { category });
    show(list, conflicts.length === 0 ? empty("Everyone agrees here.") : conflicts.map(conflict));
  };
  await load();
  return list;
}
