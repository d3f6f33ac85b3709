/** A side's costliest decisions, each with the better choice and a map of the two. */

import { html, svg } from "../../lib/dom.js";
import { points, whenOf } from "./words.js";

/**
 * @import { Outline } from "../../protocol.js"
 * @import { Mistake, Standing } from "../protocol.js"
 */

/** @param {Mistake[]} mistakes @param {string} name @param {number} side
 * @param {string} watching The address at which to watch the battle. */
export function mistakesOf(mistakes, name, side, watching) {
  return html(
    "section",
    { class: "stack" },
    html("h3", { class: `of-${side}` }, name),
    mistakes.map((mistake, place) => card(mistake, side, place + 1, watching)),
    !mistakes.length && html("p", { class: "panel muted" }, "No clearly better choice was found."),
  );
}

/** @param {Mistake} mistake @param {number} side @param {number} number
 * @param {string} watching */
function card(mistake, side, number, watching) {
  /** @param {string} kind @param {string} label @param {string} text */
  const line = (kind, label, text) => html("p", {}, html("b", { class: kind }, `${label}: `), text);
  return html(
    "article",
    { class: "panel stack mistake" },
    html("header", {}, [
      html("b", { class: `mark of-${side}` }, number),
      html("a", { href: `${watching}?at=${mistake.events}` }, whenOf(mistake)),
      html("span", { class: "chip" }, `Cost about ${points(mistake.cost)}`),
    ]),
    line("played", "Played", mistake.played),
    line("advised", "Better", mistake.better),
    mapOf(mistake),
  );
}

/** @param {Mistake} mistake */
function mapOf({ battlefield, units, as_played, as_advised }) {
  const [width, height] = battlefield.table;
  /** @param {Standing[]} moved @param {string} kind */
  const moves = (moved, kind) =>
    moved.map((unit) => {
      const from = units.find(({ key }) => key === unit.key);
      const path =
        from && svg("polyline", { points: `${centreOf(from.bases)} ${centreOf(unit.bases)}` });
      return svg("g", { class: kind }, path, basesOf(unit));
    });
  return svg(
    "svg",
    { class: "map", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "The table" },
    svg("g", { class: "objectives" }, battlefield.objectives.map(shapeOf)),
    svg("g", { class: "terrain" }, battlefield.terrain.map(shapeOf)),
    units.map((unit) => svg("g", { class: `standing of-${unit.side}` }, basesOf(unit))),
    battlefield.objectives.map((objective) => labelOf(objective, width)),
    moves(as_played, "played"),
    moves(as_advised, "advised"),
  );
}

/** @param {number[][]} spots */
const centreOf = (spots) =>
  [0, 1].map((axis) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length);

/** @param {Outline} objective @param {number} width The table's. */
function labelOf({ name, points: corners }, width) {
  const [x, y] = centreOf(corners);
  return svg("text", { x, y, "font-size": width / 34 }, name);
}

/** @param {Standing} unit */
const basesOf = ({ name, bases }) => [
  svg("title", {}, name),
  ...bases.map(([x, y, facing, rx, ry]) =>
    svg("ellipse", { rx, ry, transform: `translate(${x} ${y}) rotate(${facing})` }),
  ),
];

/** @param {Outline} outline */
const shapeOf = ({ points: corners, radius }) =>
  corners.length > 1
    ? svg("polygon", { points: corners.join(" ") })
    : svg("circle", { cx: corners[0][0], cy: corners[0][1], r: radius });
