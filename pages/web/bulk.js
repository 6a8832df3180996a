import { store, undo } from "./client.js";
import { html, show } from "./dom.js";

/**
 * Stores many answers at once, and keeps a bar that can undo them. Its callers change only the rows that were
 * answered, so that nothing unseen slips under the pointer while the model learns.
 */
export function bulkAnswers(category) {
  const bar = html.div({ class: "toast", role: "status" });
  const offerUndo = (message, takeBack) => {
    const onclick = () => {
      show(bar);
      takeBack();
    };
    show(bar, message, html.button({ onclick }, "Undo"));
  };
  const give = async (answers, message, setAnswered) => {
    const numbers = await store(category, answers);
    if (numbers === null) return;
    setAnswered(true);
    // A double click stores nothing the second time, and must not take the first one's undo away.
    if (numbers.length > 0) {
      offerUndo(message, async () => await undo(category, numbers) && setAnswered(false));
    }
  };
  return { bar, give, offerUndo };
}
