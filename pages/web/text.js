import { html } from "./dom.js";

export const number = (count) => count.toLocaleString("en");
export const amount = (price) =>
  price?.toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 6 }) ?? "";
export const percent = (share) => `${Math.round(100 * share)}%`;
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const contains = (text, typed) => text.toLowerCase().includes(typed.trim().toLowerCase());

export function levelsOf(category) {
  return category === "" ? ["Without a category"] : category.split(/\s*(?:\/\/|>)\s*/);
}

/** Highlights the spellings in a text. If any occurs as a whole word, only whole words are highlighted. */
export function marked(text, spellings) {
  const any = spellings.toSorted((a, b) => b.length - a.length)
    .map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const whole = new RegExp(`(?<![\\p{L}\\p{N}])(${any})(?![\\p{L}\\p{N}])`, "iu");
  const parts = text.split(whole.test(text) ? whole : new RegExp(`(${any})`, "iu"));
  return parts.map((part, i) => i % 2 === 1 ? html.mark(part) : part);
}

/** Undoes `packed` of pages/html.h. */
export function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

export function groupedBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(keyOf(item))) groups.set(keyOf(item), []);
    groups.get(keyOf(item)).push(item);
  }
  return groups;
}
