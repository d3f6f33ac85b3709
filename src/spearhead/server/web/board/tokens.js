/** Models as tokens. As in chess, one side is light and the other dark, whatever their colours. */

import { html, svg } from "../lib/dom.js";
import { EMBLEMS } from "../lib/icons.js";
import { distance, lineThrough, posed } from "./plane.js";

/**
 * @import { Figure } from "./scene.js"
 * @import { Pose } from "./plane.js"
 */

const RIM = 0.06;

/** @param {Figure} figure @param {number} number @param {Pose} pose */
function token(figure, number, pose) {
  const [rx, ry] = figure.bases[number].map((diameter) => diameter / 2);
  const oval = (/** @type {string} */ name, /** @type {number} */ inset) =>
    svg("ellipse", { class: name, rx: rx - inset, ry: ry - inset });
  const size = Math.min(ry * 1.15, 0.55 + ry * 0.6) / 24;
  return svg(
    "g",
    { class: "model", "data-model": number, transform: posed(pose) },
    oval("halo", -0.1),
    oval("rim", 0),
    oval("face", RIM + ry * 0.09),
    svg(
      "g",
      { class: "upright" },
      svg("path", {
        class: "emblem",
        d: EMBLEMS[figure.emblem],
        transform: `rotate(${-pose[2]}) scale(${size}) translate(-12 -12)`,
      }),
    ),
  );
}

/** @param {Figure} figure */
const colours = ({ side, player }) => `side-${side} player-${player}`;

/** @param {Figure} figure @param {Map<number, Pose>} [models] */
export function unitTokens(figure, models = figure.models) {
  const tokens = [...models].map(([number, pose]) => token(figure, number, pose));
  return svg("g", { class: `unit ${colours(figure)}`, "data-key": figure.key }, tokens);
}

/** The band beneath a unit, which shows that its models belong together. @param {Figure} figure */
export function band(figure) {
  return svg("path", {
    class: `band ${colours(figure)}`,
    "data-key": figure.key,
    d: ties([...figure.models.values()]),
    "stroke-width": Math.min(...figure.bases.map(([, short]) => short)) * 0.7,
  });
}

/** Path data for the shortest lines that join all the poses. @param {Pose[]} poses */
function ties(poses) {
  const joined = poses.splice(0, 1);
  let data = "";
  while (poses.length) {
    const pairs = joined.flatMap((from) => poses.map((to) => [from, to]));
    const [from, to] = pairs.reduce((a, b) =>
      distance(b[0], b[1]) < distance(a[0], a[1]) ? b : a,
    );
    joined.push(...poses.splice(poses.indexOf(to), 1));
    data += lineThrough([from, to]);
  }
  return data;
}

/** A unit's token, for use in text. @param {Figure | undefined} figure */
export function badge(figure) {
  if (!figure) return undefined;
  const path = svg("path", { d: EMBLEMS[figure.emblem] });
  const emblem = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
  return html("span", { class: `badge ${colours(figure)}` }, emblem);
}
