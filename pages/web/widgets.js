import { html, show } from "./dom.js";
import { number, percent } from "./text.js";

const { button, div, h2, p, section, span } = html;

export function panel(title, caption, ...content) {
  return section({ class: "panel" }, h2(title), caption && p({ class: "caption" }, caption), content);
}

export const empty = (...content) => div({ class: "empty" }, content);
export const badge = (text, kind = text) => span({ class: `badge ${kind}` }, text);

export function meter(probability) {
  const filled = span({ style: { width: percent(probability) } });
  return span({ class: "meter" }, span({ class: "track" }, filled), percent(probability));
}

/** Draws a long list a page at a time, by `draw(someItems)`. */
export function paged(items, size, draw) {
  const box = div();
  const showFirst = (count) => {
    const more = button({ class: "more", onclick: () => showFirst(count + size) }, "Show more");
    show(box, draw(items.slice(0, count)), count < items.length && [more, ` of ${number(items.length)}`]);
  };
  showFirst(size);
  return box;
}
