import { categoryList } from "./categories.js";
import { html } from "./dom.js";
import { overview } from "./overview.js";
import { startPages } from "./shell.js";
import { levelsOf, unpacked } from "./text.js";

const embedded = (id) => unpacked(document.getElementById(`data-${id}`).textContent);
const index = embedded("index");

async function page({ category }) {
  const summaries = await index;
  const place = summaries.findIndex(({ name }) => name === category);
  if (place < 0) return categoryList(summaries);
  return [html.h1(levelsOf(category).at(-1)), overview(summaries[place], await embedded(place))];
}

startPages(page, html.span({ class: "caption" }, "Report"));
