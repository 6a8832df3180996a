import { store, undo } from "./client.js";
import { html, show } from "./dom.js";

/**
 * Stores many answers at once, and keeps a bar that can undo them. Its callers change only the rows that were
 * answered, so that nothing unseen slips under the pointer while the model learns.
 */
export function bulkAnswers(category) {
  const bar = html.div({ class: "toast", role: "status" });
  const give = async (answers, message, setAnswered) => {
    const numbers = await store(category, answers);
    if (numbers === null) return;
    setAnswered(true);
    if (numbers.length === 0) return; // A double click, which must not take the first one's undo away.
    const takeBack = async () => {
      if (!await undo(category, numbers)) return;
      show(bar);
      setAnswered(false);
    };
    show(bar, message, html.button({ onclick: takeBack }, "Undo"));
  };
  return { bar, give };
}
