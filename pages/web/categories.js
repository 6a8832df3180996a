import { coverageBars, coverageLegend } from "./charts.js";
import { html, show } from "./dom.js";
import { linkTo } from "./shell.js";
import { contains, counted, levelsOf, number } from "./text.js";
import { badge, empty, paged } from "./widgets.js";

const { a, div, h1, h2, input, p, strong } = html;

function categoryRow(summary) {
  const { name, listings, gain, confident, accepted, conflicts, new_types: newTypes } = summary;
  const levels = levelsOf(name);
  return a(
    { class: "panel category", href: linkTo(name) },
    div(
      p({ class: "caption" }, [...levels.slice(0, -1), counted(listings, "listing")].join(" · ")),
      h2(levels.at(-1)),
      p("About ", strong(counted(gain, "value")), " to gain in its listings"),
      div(
        { class: "chips" },
        confident > 0 && badge(`${number(confident)} confident`, "confident"),
        newTypes > 0 && badge(counted(newTypes, "proposed type"), "review"),
        accepted > 0 && badge(`${number(accepted)} accepted`, "accepted"),
        conflicts > 0 && badge(counted(conflicts, "conflict"), "conflict"),
      ),
    ),
    coverageBars(summary),
  );
}

/** Draws the index of all categories, starting with the one that has most to gain. */
export function categoryList(summaries) {
  const ranked = summaries.toSorted((first, second) => second.gain - first.gain);
  const list = div();
  const filter = (typed) => {
    const found = ranked.filter(({ name }) => contains(name, typed));
    show(
      list,
      found.length > 0 ? paged(found, 30, (some) => some.map(categoryRow)) : empty("No category matches."),
    );
  };
  filter("");
  const search = input({
    type: "search",
    placeholder: "Find a category",
    "aria-label": "Find a category",
    oninput: () => filter(search.value),
  });
  return [
    div(
      { class: "heading" },
      h1(summaries.length === 1 ? "1 category" : `${number(summaries.length)} categories`),
      search,
    ),
    div(
      { class: "heading caption" },
      "Most to gain first. Bars show the listings that have a value.",
      coverageLegend(),
    ),
    list,
  ];
}
