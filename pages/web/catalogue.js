import { priceBands } from "./charts.js";
import { read } from "./client.js";
import { html } from "./dom.js";
import { amount, counted, levelsOf, number, percent } from "./text.js";
import { badge, empty, paged, panel } from "./widgets.js";

const { a, button, div, form, h1, input, label, nav, option, select, span, table, tbody, td, th, thead, tr } =
  html;

/** Each level's title, and its name in the address. */
const levels = new Map([
  ["category", ["Category", "within"]],
  ["product_category", ["Product category", "product_category"]],
  ["brand", ["Brand", "brand"]],
  ["model", ["Model", "model"]],
]);
const valueLevels = [...levels.keys()].slice(1);

export const catalogueLink = (place = {}) => `#${new URLSearchParams({ ...place, tab: "catalogue" })}`;

const without = (place, ...names) =>
  Object.fromEntries(Object.entries(place).filter(([name]) => !names.includes(name)));
const shown = (level, value) => level === "category" ? levelsOf(value).at(-1) : value || "(none)";

function searchForm(place) {
  const words = input({
    type: "search",
    value: place.q ?? "",
    placeholder: 'slim brand:spigen application:"iphone 7" price:5..20',
    "aria-label": "Search",
  });
  const choice = (share) =>
    option(
      { value: share, selected: share === Number(place.min_confidence ?? 0) },
      share ? percent(share) : "Any",
    );
  const submit = (event) => {
    event.preventDefault();
    location.hash = catalogueLink({ ...place, q: words.value, min_confidence: confidence.value });
  };
  const confidence = select({ onchange: submit }, [0, 0.5, 0.7, 0.9].map(choice));
  return form(
    { class: "toolbar finder", onsubmit: submit },
    words,
    label("Confidence ", confidence),
    button({ class: "primary" }, "Search"),
  );
}

/** Draws the breadcrumbs, each of which links back to an earlier level. */
function trail(place) {
  const top = without(place, "within", "by_level", ...valueLevels);
  const steps = [["All listings", top]];
  const path = place.within ? levelsOf(place.within) : [];
  path.forEach((name, i) => steps.push([name, { ...top, within: path.slice(0, i + 1).join("//") }]));
  for (const level of valueLevels.filter((level) => level in place)) {
    steps.push([shown(level, place[level]), { ...steps.at(-1)[1], [level]: place[level] }]);
  }
  return nav(
    { class: "crumbs trail" },
    steps.map(([name, to]) => span(a({ href: catalogueLink(to) }, name))),
  );
}

function facetPanel(place, level, values, hasPrices) {
  const [title, parameter] = levels.get(level);
  const tab = ([other, [name]]) =>
    !(other in place) &&
    a(
      { href: catalogueLink({ ...place, by_level: other }), "aria-current": other === level && "page" },
      name,
    );
  const row = ({ value, listings, mean_price: mean }) => {
    const to = { ...without(place, "by_level"), [parameter]: value ?? "" };
    const bar = span({ class: "accepted", style: { width: percent(listings / values[0].listings) } });
    return tr(
      td(a({ href: catalogueLink(to) }, shown(level, value))),
      td({ class: "share" }, div({ class: "bars" }, bar)),
      td({ class: "figure" }, number(listings)),
      hasPrices && td({ class: "figure" }, amount(mean)),
    );
  };
  const head = thead(
    tr(
      th(title),
      th(),
      th({ class: "figure" }, "Listings"),
      hasPrices && th({ class: "figure" }, "Mean price"),
    ),
  );
  return html.section(
    { class: "panel facet" },
    nav({ class: "tabs" }, [...levels].map(tab)),
    values.length > 0
      ? paged(values, 12, (some) => table(head, tbody(some.map(row))))
      : empty("There is none below."),
  );
}

function offersPanel({ hits, listings }, hasPrices) {
  const row = (hit) =>
    tr(
      td(
        hit.title,
        div(
          { class: "chips" },
          valueLevels.map((level) => hit[level] !== null && badge(hit[level], "review")),
        ),
      ),
      td({ class: "caption" }, [hit.id, hit.seller].filter(Boolean).join(" · ")),
      hasPrices && td({ class: "figure" }, amount(hit.price)),
    );
  const caption = hits.length < listings && `The first ${hits.length} of ${number(listings)}`;
  return panel(
    "Offers",
    caption,
    paged(hits, 20, (some) => table({ class: "offers" }, tbody(some.map(row)))),
  );
}

function results(place, found) {
  if (found.listings === 0) return empty("No listing matches.");
  const hasPrices = found.priced > 0;
  return [
    div(
      { class: "heading" },
      h1(counted(found.listings, "listing")),
      hasPrices && span({ class: "caption" }, `Mean price ${amount(found.mean_price)}`),
    ),
    div(
      { class: "halves" },
      Object.entries(found.facets ?? {}).map(([level, values]) =>
        facetPanel(place, level, values, hasPrices)
      ),
      hasPrices &&
        panel("Prices", `Of the ${counted(found.priced, "listing")} with one`, priceBands(found.price_bands)),
    ),
    offersPanel(found, hasPrices),
  ];
}

/** Lets people drill down from category to brand and model. `place` holds the URL's parameters. */
export async function cataloguePage(place) {
  const content = await read("catalogue", place).then(
    (found) => results(place, found),
    (error) => empty(error.message),
  );
  return [searchForm(place), trail(place), content];
}
