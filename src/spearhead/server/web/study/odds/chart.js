/** A bar chart of chances, with its figures in a table beneath. */

import { html } from "../../lib/dom.js";
import { percent } from "../../lib/words.js";

/** @typedef {{name: string, style: number, chances: number[]}} Series One chance for each label. */

const MOST_LABELS = 13;
const SCALES = [0.1, 0.2, 0.4, 0.6, 0.8, 1];

/** @param {{name: string, style: number}} series */
export const legendOf = ({ name, style }) =>
  html("span", { class: "legend" }, html("i", { class: `series-${style}` }), name);

/** @param {string} measure @param {string[]} labels @param {Series[]} series */
export function chart(measure, labels, series) {
  const highest = Math.max(...series.flatMap(({ chances }) => chances));
  const top = SCALES.find((scale) => highest <= scale) ?? 1;
  const every = Math.ceil(
    (labels.length * Math.max(1, (labels.at(-1)?.length ?? 0) / 3)) / MOST_LABELS,
  );
  const columns = labels.map((label, at) =>
    html(
      "div",
      {
        title: series
          .map(({ name, chances }) => `${name}, ${label}: ${percent(chances[at])}`)
          .join("\n"),
      },
      series.map(({ style, chances }) =>
        html("i", { class: `series-${style}`, style: `height: ${(100 * chances[at]) / top}%` }),
      ),
      at % every === 0 && html("small", {}, label),
    ),
  );
  const scale = [top, top / 2, 0].map((chance) => html("small", {}, percent(chance)));
  return html(
    "figure",
    { class: "chart stack" },
    html("div", { class: "plot", role: "img", "aria-label": `Chances of ${measure}` }, [
      html("div", { class: "scale" }, scale),
      html("div", { class: "bars" }, columns),
    ]),
    html("figcaption", { class: "muted" }, measure),
  );
}

/** @param {import("../../lib/dom.js").Child[]} headings @param {import("../../lib/dom.js").Child[][]} rows */
export function table(headings, rows) {
  const head = html("tr", {}, ...headings.map((heading) => html("th", {}, heading)));
  const body = rows.map((cells) => html("tr", {}, ...cells.map((cell) => html("td", {}, cell))));
  return html("table", { class: "odds-table" }, head, body);
}

/** A chance to one decimal place. @param {number} chance */
export function finePercent(chance) {
  const rounded = (100 * chance).toFixed(1);
  if (rounded === "0.0" && chance > 0) return "<0.1%";
  return rounded === "100.0" && chance < 1 - 1e-12 ? ">99.9%" : `${rounded}%`;
}
