import { html, show } from "./dom.js";
import { levelsOf } from "./text.js";
import { empty } from "./widgets.js";

const { a, header, main, nav, span } = html;

export const linkTo = (category, tab) => `#${new URLSearchParams({ category, ...tab && { tab } })}`;

/**
 * Shows `page({ category, tab, place, signal })` for each address. The category is null on the index. The
 * signal is aborted when the person leaves the page.
 */
export function startPages(page, corner) {
  const crumbs = nav({ class: "crumbs" });
  const content = main();
  document.body.append(header(a({ class: "brand", href: "#" }, "facetry"), crumbs, corner), content);

  let visit;
  const go = async () => {
    visit?.abort();
    const { signal } = visit = new AbortController();
    const place = new URLSearchParams(location.hash.slice(1));
    const category = place.get("category");
    const levels = category === null ? [] : levelsOf(category);
    document.title = [...levels.slice(-1), "facetry"].join(" · ");
    show(crumbs, category !== null && [a({ href: "#" }, "Categories"), levels.map((level) => span(level))]);
    const parts = await page({ category, tab: place.get("tab"), place: Object.fromEntries(place), signal })
      .catch((error) => empty(error.message));
    if (signal.aborted) return;
    show(content, parts);
    scrollTo(0, 0);
  };
  addEventListener("hashchange", go);
  go();
  return go;
}
