import { catalogueLink, cataloguePage } from "./catalogue.js";
import { categoryList } from "./categories.js";
import { askForName, person, read, written } from "./client.js";
import { conflictsTab } from "./conflicts.js";
import { html, show } from "./dom.js";
import { overview } from "./overview.js";
import { reviewTab } from "./review.js";
import { linkTo, startPages } from "./shell.js";
import { tableTab } from "./table.js";
import { unpacked } from "./text.js";
import { typesTab } from "./types.js";
import { badge, empty } from "./widgets.js";

const tabs = new Map([
  ["review", ["Review", reviewTab]],
  ["table", ["Table", tableTab]],
  ["types", ["New types", typesTab]],
  ["conflicts", ["Conflicts", conflictsTab]],
  ["overview", ["Overview"]],
]);

const nameButton = html.button({ class: "quiet", onclick: () => askForName().then(reload) });

async function page({ category, tab, place, signal }) {
  await written();
  const open = tabs.has(tab) ? tab : "review";
  const [, build] = tabs.get(open);
  if (category !== null && build && !person()) await askForName();
  show(nameButton, person() || "Give your name");
  if (category === null) {
    const categories = tab === "catalogue" ? [] : (await read("categories")).categories;
    return categories.length > 0 ? categoryList(categories) : cataloguePage(place);
  }

  const { summary, overview: details } = await read("overview", { category });
  const count = html.span();
  const onConflicts = (conflicts) => show(count, conflicts > 0 && badge(conflicts, "conflict"));
  onConflicts(summary.conflicts);
  const link = ([key, [title]]) =>
    html.a(
      { href: linkTo(category, key), "aria-current": key === open && "page" },
      title,
      key === "conflicts" && count,
    );
  const content = build
    ? build(category, { signal, onConflicts })
    : unpacked(details).then((data) => overview(summary, data));
  return [
    html.nav({ class: "tabs" }, [...tabs].map(link)),
    await content.catch((error) => empty(error.message)),
  ];
}

// The token is in a cookie by now, and should not be copied along with the address.
history.replaceState(null, "", location.pathname + location.hash);
const corner = html.div({ class: "corner" }, html.a({ href: catalogueLink() }, "Catalogue"), nameButton);
const reload = startPages(page, corner);
