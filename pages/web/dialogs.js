import { html } from "./dom.js";

const { button, datalist, dialog, div, h2, input, option, p } = html;

/** Resolves to the value of the button that was pressed, or to "" after Escape. */
function modal(title, content, buttons) {
  const press = (value) => () => box.close(value);
  const choice = ([label, value], i) => button({ class: i === 0 && "primary", onclick: press(value) }, label);
  const box = dialog(h2(title), content, div({ class: "actions" }, buttons.map(choice)));
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) =>
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue);
    })
  );
}

/** Asks a question. Each of the `buttons` is a pair of a label and a value. */
export const choose = (title, message, buttons) => modal(title, p(message), buttons);

export const tell = (title, message) => choose(title, message, [["OK", ""]]);

export const suggestions = (id, texts) =>
  datalist({ id }, [...new Set(texts)].map((value) => option({ value })));

/** Resolves to what was typed, or to "" if the person gave up. */
export async function askFor(title, hint, initial = "", offered = []) {
  const confirm = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    field.closest("dialog").close("ok");
  };
  const field = input({
    value: initial,
    list: "offered",
    "aria-label": title,
    autocomplete: "off",
    onkeydown: confirm,
  });
  const answer = modal(title, [p({ class: "caption" }, hint), field, suggestions("offered", offered)], [[
    "OK",
    "ok",
  ], ["Cancel", ""]]);
  field.select();
  return await answer === "ok" ? field.value.trim() : "";
}
