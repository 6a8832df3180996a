import { html, svg } from "./dom.js";
import { counted, groupedBy, number, percent } from "./text.js";

const { div, figcaption, figure, span } = html;
const { circle, path, rect, text, title } = svg;

const picture = (width, height, label, ...parts) =>
  svg.svg({ viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label }, parts);

export function legend(entries) {
  const entry = ([name, kind]) => span(span({ class: `swatch ${kind}` }), name);
  return div({ class: "legend" }, entries.map(entry));
}

export const coverageLegend = () =>
  legend([["In the taxonomy", "known"], ["Accepted", "accepted"], ["Confident proposals", "confident"]]);

/** Draws a bar for each type, showing the share of the listings that hold one of its values. */
export function coverageBars({ coverage, listings }) {
  const row = (type) => {
    const bar = (kind) => span({ class: kind, style: { width: percent(type[kind] / listings) } });
    const [now, then] = [type.accepted, type.confident].map((count) => percent(count / listings));
    return [
      span({ class: "name", title: type.type }, type.type),
      span({ class: "bars" }, ["confident", "accepted", "known"].map(bar)),
      span({ class: "figure" }, now === then ? now : `${now} → ${then}`),
    ];
  };
  return div({ class: "coverage" }, coverage.map(row));
}

export function scoreHistogram({ counts, threshold }) {
  const [left, width, floor] = [10, 420, 150];
  const step = width / counts.length;
  const tallest = Math.sqrt(Math.max(1, ...counts));
  const bar = (count, bin) => {
    const height = 120 * Math.sqrt(count) / tallest;
    const x = left + bin * step;
    const isConfident = threshold !== null && (bin + 0.5) / counts.length >= threshold;
    return [
      rect({
        x: x + 1,
        y: floor - height,
        width: step - 2,
        height,
        rx: 2,
        class: isConfident ? "confident" : "known",
      }),
      count > 0 && text({ x: x + step / 2, y: floor - height - 3, class: "centred tiny" }, count),
    ];
  };
  const tick = (score) => text({ x: left + score * width, y: floor + 16, class: "centred" }, score);
  const cut = left + threshold * width;
  const mark = threshold !== null && [
    path({ d: `M${cut} 2V${floor}`, class: "threshold" }),
    text({ x: cut - 6, y: 11, class: "ending" }, `confident from ${threshold.toFixed(2)}`),
  ];
  return picture(
    440,
    172,
    "Histogram of the scores",
    counts.map(bar),
    [0, 0.25, 0.5, 0.75, 1].map(tick),
    mark,
  );
}

/** Draws a tree of members. Branches that meet nearer to the leaves are more alike. */
export function dendrogram({ name, leaves, forks }) {
  const [rowHeight, edge] = [18, 84];
  const parts = [];
  let rows = 0;
  const draw = (branch) => {
    if (branch < leaves.length) {
      const y = (rows++ + 0.5) * rowHeight;
      parts.push(text({ x: edge + 6, y: y + 4, class: "leaf" }, leaves[branch]));
      return [edge, y];
    }
    const [left, right, height] = forks[branch - leaves.length];
    const [[x1, y1], [x2, y2]] = [left, right].map(draw);
    const x = edge - 4 - height * (edge - 6);
    parts.push(path({ d: `M${x1} ${y1}H${x}V${y2}H${x2}`, class: "branch" }));
    return [x, (y1 + y2) / 2];
  };
  if (forks.length > 0) draw(leaves.length + forks.length - 1);
  else leaves.forEach((_, leaf) => draw(leaf));
  return svg.svg(
    { width: "100%", height: rows * rowHeight, role: "img", "aria-label": `Members of ${name}` },
    parts,
  );
}

export function valueMaps(points) {
  const types = [...groupedBy(points, (point) => point.type).keys()];
  const map = (stage, caption) => {
    const dot = (point) => {
      const [x, y] = point[stage];
      const look = `dot hue${types.indexOf(point.type)} ${point.known ? "ring" : ""}`;
      return circle(
        { cx: 12 + 376 * x, cy: 12 + 256 * y, r: 4, class: look },
        title(`${point.value} (${point.type})`),
      );
    };
    return figure(picture(400, 280, caption, points.map(dot)), figcaption(caption));
  };
  return [
    div({ class: "maps" }, map("before", "Before training"), map("after", "After training")),
    legend(types.map((type, i) => [type, `hue${i}`])),
  ];
}

export function progressBars(rounds) {
  const most = Math.max(...rounds.map(({ yes, no }) => yes + no));
  const row = ({ sheet, yes, no }) => {
    const bar = (kind, count) => span({ class: kind, style: { width: percent(count / most) } });
    return [
      span({ class: "name", title: sheet }, sheet),
      span(
        { class: "bars", title: counted(yes + no, "answer") },
        bar("known", yes + no),
        bar("accepted", yes),
      ),
      span({ class: "figure" }, `${number(yes)} of ${number(yes + no)}`),
    ];
  };
  return [div({ class: "coverage" }, rounds.map(row)), legend([["Yes", "accepted"], ["No", "known"]])];
}

export function priceBands(bands) {
  const most = Math.max(...bands.map((band) => band.listings));
  const row = ({ from, listings }) => [
    span({ class: "name" }, `From ${number(from)}`),
    span({ class: "bars" }, span({ class: "known", style: { width: percent(listings / most) } })),
    span({ class: "figure" }, number(listings)),
  ];
  return div({ class: "coverage" }, bands.map(row));
}
