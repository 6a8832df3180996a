import {
  coverageBars,
  coverageLegend,
  dendrogram,
  progressBars,
  scoreHistogram,
  valueMaps,
} from "./charts.js";
import { html } from "./dom.js";
import { counted, groupedBy, number, percent } from "./text.js";
import { meter, panel } from "./widgets.js";

const { div, h3, p, span, table, tbody, td, tr } = html;

function topProposals([type, proposals]) {
  const row = ({ value, score, status, listings, example }) =>
    tr(
      { title: example, class: status },
      td(value),
      td({ class: "figure", title: counted(listings, "listing") }, number(listings)),
      td({ class: "figure" }, meter(score)),
    );
  return div(h3(type), table({ class: "compact" }, tbody(proposals.map(row))));
}

function proposedType(type) {
  return div(
    h3(type.name),
    p({ class: "caption" }, `${counted(type.size, "value")} · score ${percent(type.score)}`),
    dendrogram(type),
  );
}

/** Draws one category's page, both in the report and on the server. */
export function overview(summary, { proposals, new_types: newTypes, synonyms, scores, map, rounds, notes }) {
  const pair = ({ synonym, value, score }) =>
    span({ class: "chip", title: percent(score) }, `${synonym} = ${value}`);
  return [
    notes.map((note) => p({ class: "panel" }, note)),
    summary.coverage.length > 0 && div(
      { class: "halves" },
      panel(
        "Coverage",
        `Of ${counted(summary.listings, "listing")}, those that have a value.`,
        coverageBars(summary),
        coverageLegend(),
      ),
      panel(
        "Scores",
        "Open proposals, by their probability of being right. Heights are square roots.",
        scoreHistogram(scores),
      ),
    ),
    proposals.length > 0 && panel(
      "Top proposals",
      "With their listings and scores. Confident ones are bold.",
      div({ class: "columns" }, [...groupedBy(proposals, ({ type }) => type)].map(topProposals)),
    ),
    newTypes.length > 0 && panel(
      "Proposed types",
      "Their best members. The nearer to the words two branches meet, the more alike they are.",
      div({ class: "columns" }, newTypes.map(proposedType)),
    ),
    synonyms.length > 0 &&
    panel("Synonyms", "The likeliest first.", div({ class: "chips" }, synonyms.map(pair))),
    map.length > 0 && panel(
      "What the model has learnt",
      "t-SNE of known values (rings) and top proposals (dots). Point at one for its name.",
      valueMaps(map),
    ),
    panel(
      "Progress by round",
      rounds.length === 0 && "No answers yet.",
      rounds.length > 0 && progressBars(rounds),
    ),
  ];
}
