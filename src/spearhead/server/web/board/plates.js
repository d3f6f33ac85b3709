/** The label beside each unit: its name, damage and lasting effects, clear of other things. */

import { svg } from "../lib/dom.js";
import { clamp } from "./plane.js";

/**
 * @import { Figure } from "./scene.js"
 * @import { Point } from "./plane.js"
 * @typedef {[left: number, top: number, right: number, bottom: number]} Box
 * @typedef {[style: string, text: string]} Part
 */

const HEIGHT = 17;
const PADDING = 5;
const LONGEST_NAME = 22;
const ruler = document.createElement("canvas").getContext("2d");

/**
 * @param {Figure[]} figures @param {Point} table @param {number} pixel Inches to a screen pixel.
 * @param {(figure: Figure) => boolean} named Whether to show its name.
 */
export function plates(figures, table, pixel, named) {
  const taken = figures.flatMap(modelBoxes);
  return figures.map((figure) => {
    const parts = partsOf(figure, named(figure));
    if (!parts.length) return undefined;
    const widths = parts.map(([, text]) => widthOf(text));
    const width = widths.reduce((sum, part) => sum + part);
    const box = clearest(modelBoxes(figure), [width * pixel, HEIGHT * pixel], table, taken);
    taken.push(box);
    let x = 0;
    return svg(
      "g",
      {
        class: `plate side-${figure.side}`,
        "data-key": figure.key,
        transform: `translate(${box[0]} ${box[1]}) scale(${pixel})`,
      },
      parts.map(([style, text], index) => {
        x += widths[index];
        return part(style, text, x - widths[index], widths[index]);
      }),
    );
  });
}

/** @param {Figure} figure @param {boolean} named */
function partsOf({ name, damage, health, effects }, named) {
  /** @type {Part[]} */
  const parts = named ? [["name", shortened(name)]] : [];
  if (damage) parts.push(["hurt", health ? `♥ ${health - damage}/${health}` : `−${damage}`]);
  if (effects.length) {
    const only = named && effects.length === 1;
    parts.push(["effect", `✦ ${only ? shortened(effects[0]) : effects.length}`]);
  }
  return parts;
}

/** The end of a name is kept, as it may be all that tells two units apart. @param {string} name */
const shortened = (name) =>
  name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 8).trim()}…${name.slice(-7)}` : name;

/** @param {string} text */
function widthOf(text) {
  if (!ruler) return text.length * 7;
  ruler.font = `600 11px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width + 2 * PADDING;
}

/** @param {string} style @param {string} text @param {number} x @param {number} width */
function part(style, text, x, width) {
  return svg(
    "g",
    { class: style },
    svg("rect", { x, width, height: HEIGHT, rx: 4 }),
    svg("text", { x: x + width / 2, y: 12.5 }, text),
  );
}

/** @param {Figure} figure @returns {Box[]} */
function modelBoxes({ models, bases }) {
  return [...models].map(([number, [x, y, facing]]) => {
    const [long, short] = bases[number];
    const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((facing * Math.PI) / 180));
    const across = Math.hypot(long * cos, short * sin) / 2;
    const down = Math.hypot(long * sin, short * cos) / 2;
    return [x - across, y - down, x + across, y + down];
  });
}

/** The spot above or below one of the models that hides least.
 * @param {Box[]} models @param {Point} size @param {Point} table @param {Box[]} taken */
function clearest(models, [width, height], table, taken) {
  const middle = models.reduce((sum, box) => sum + box[0] + box[2], 0) / models.length / 2;
  const spots = models.flatMap(([left, top, right, bottom]) =>
    [bottom + 0.04, top - height - 0.04].flatMap((y) =>
      [(left + right - width) / 2, left, right - width].map((x) => {
        const [x0, y0] = [clamp(x, 0, table[0] - width), clamp(y, -0.4, table[1] - height + 0.4)];
        return /** @type {Box} */ ([x0, y0, x0 + width, y0 + height]);
      }),
    ),
  );
  const costs = spots.map(
    (spot) =>
      taken.reduce((sum, box) => sum + overlap(spot, box), 0) +
      Math.abs(spot[0] + width / 2 - middle) / 20 -
      spot[1] / 1000,
  );
  return spots[costs.indexOf(Math.min(...costs))];
}

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.max(0, Math.min(a[2], b[2]) - Math.max(a[0], b[0])) *
  Math.max(0, Math.min(a[3], b[3]) - Math.max(a[1], b[1]));
