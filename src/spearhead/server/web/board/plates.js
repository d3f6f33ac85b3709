/** The labels beside units and objectives, each put where it hides least. */

import { svg } from "../lib/dom.js";
import { capitalised } from "../lib/words.js";
import { centreOf, clamp, distance, posed } from "./plane.js";
import { markText, partsOf } from "./scenery.js";

/**
 * @import { Forecast, Outline } from "../protocol.js"
 * @import { Figure, Scene } from "./scene.js"
 * @import { Point } from "./plane.js"
 * @typedef {[left: number, top: number, right: number, bottom: number]} Box
 * @typedef {[style: string, text: string]} Part
 * @typedef {{key: string, parts: Part[], anchors: Box[]}} Plate
 * @typedef {"signs" | "short" | "full"} Detail
 */

const HEIGHT = 16;
const PADDING = 4;
const OVERHANG = 0.4;
const LONGEST_NAME = 18;
const ruler = document.createElement("canvas").getContext("2d");

/**
 * @param {Scene} scene @param {Forecast["control"]} forecast
 * @param {import("./camera.js").Camera} camera @param {(key: string) => Detail} detail
 */
export function plates(scene, forecast, { pixel, turned }, detail) {
  const figures = [...scene.figures.values()].filter((figure) => figure.models.size);
  const taken = [...figures.flatMap(modelBoxes), ...scene.field.objectives.map(sealBox)];
  const all = [
    ...figures.map((figure) => unitPlate(figure, detail(figure.key))),
    ...partsOf(scene.field).map((place) =>
      placePlate(
        place,
        scene,
        place.key.startsWith("objective/") ? forecast[place.key]?.scores : [],
      ),
    ),
  ];
  return all
    .filter(({ parts }) => parts.length)
    .map(({ key, parts, anchors }) => {
      const widths = parts.map(([, text]) => widthOf(text));
      const upTo = (/** @type {number} */ end) =>
        widths.slice(0, end).reduce((sum, width) => sum + width, 0);
      const [long, tall] = [upTo(parts.length) * pixel, HEIGHT * pixel];
      const box = clearest(anchors, turned ? [tall, long] : [long, tall], scene.field.table, taken);
      const place = posed(turned ? [box[0], box[3], -90] : [box[0], box[1], 0]);
      taken.push(box);
      return svg(
        "g",
        {
          class: "plate",
          "data-key": key,
          transform: `${place} scale(${pixel})`,
        },
        parts.map(([style, text], index) => part(style, text, upTo(index), widths[index])),
      );
    });
}

/** @param {Figure} figure @param {Detail} detail @returns {Plate} */
function unitPlate(figure, detail) {
  const { key, name, side, damage, health, effects } = figure;
  /** @type {Part[]} */
  const parts =
    detail === "signs" ? [] : [[`side-${side}`, detail === "full" ? name : shortened(name)]];
  if (damage) parts.push(["hurt", health ? `♥${health - damage}/${health}` : `−${damage}`]);
  if (effects.length) {
    parts.push([
      "effect",
      detail === "full" ? `✦ ${effects.join(", ")}` : "✦".repeat(Math.min(3, effects.length)),
    ]);
  }
  return { key, parts, anchors: modelBoxes(figure) };
}

/** Each side's control score, and any marks.
 * @param {import("./scenery.js").Part} place @param {Scene} scene
 * @param {number[]} [scores] @returns {Plate} */
function placePlate({ key, points, radius }, { marks }, scores = []) {
  /** @type {Part[]} */
  const parts = scores.every(Boolean)
    ? scores.map((score, side) => [`side-${side}`, `⚑${score}`])
    : [];
  for (const { name, count, holder } of marks) {
    if (holder === key) parts.push(["effect", capitalised(markText(name, count))]);
  }
  const [x, y] = centreOf(points);
  const reach = radius || 1;
  return {
    key,
    parts,
    anchors: [0.3, 0.6, 0.9].map((share) => [x - 1, y - reach * share, x + 1, y + reach * share]),
  };
}

/** A long name without its mount, gear or god. Its end is kept, as that may be all that tells two apart.
 * @param {string} name */
function shortened(name) {
  const plain = name.replace(" (replacement)", "");
  const tail = plain.length > LONGEST_NAME ? / (on|with|of) .*?(?=( [A-Z])?$)/ : /$/;
  const words = plain.replace(tail, "").split(" ");
  while (words.length > 2 && words.join(" ").length > LONGEST_NAME) words.shift();
  return words.join(" ");
}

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
    svg("text", { x: x + width / 2, y: 12 }, text),
  );
}

/** An objective's seal and name. @param {Outline} place @returns {Box} */
function sealBox({ points }) {
  const [x, y] = centreOf(points);
  return [x - 0.7, y - 0.6, x + 0.7, y + 1.3];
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

/** The spot beside one of the models that hides least.
 * @param {Box[]} models @param {Point} size @param {Point} table @param {Box[]} taken */
function clearest(models, [width, height], table, taken) {
  const middle = centreOf(models.map(middleOf));
  const spots = models.flatMap((model) => {
    const [left, top, right, bottom] = model;
    const [x, y] = middleOf(model);
    const corners = [
      ...[x - width / 2, left, right - width].flatMap((at) => [
        [at, bottom],
        [at, top - height],
      ]),
      ...[y - height / 2, top, bottom - height].flatMap((at) => [
        [left - width, at],
        [right, at],
      ]),
    ];
    return corners.map(([across, down]) => {
      const [x0, y0] = [
        clamp(across, -OVERHANG, table[0] - width + OVERHANG),
        clamp(down, -OVERHANG, table[1] - height + OVERHANG),
      ];
      return /** @type {Box} */ ([x0, y0, x0 + width, y0 + height]);
    });
  });
  const costs = spots.map(
    (spot) =>
      taken.reduce((sum, box) => sum + overlap(spot, box), 0) +
      distance(middleOf(spot), middle) / 20 -
      spot[1] / 1000,
  );
  return spots[costs.indexOf(Math.min(...costs))];
}

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.max(0, Math.min(a[2], b[2]) - Math.max(a[0], b[0])) *
  Math.max(0, Math.min(a[3], b[3]) - Math.max(a[1], b[1]));

/** @param {Box} box @returns {Point} */
const middleOf = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];
