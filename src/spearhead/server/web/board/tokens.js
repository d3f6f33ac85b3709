/** Models as tokens: a base in its army's colours, with a rim in its side's. */

import { classes, html, svg } from "../lib/dom.js";
import { emblem, emblemPath } from "./emblems.js";
import { frontOf } from "./facing.js";
import { wornBy } from "./faction-colours.js";
import { distance, lineThrough, posed } from "./plane.js";

/**
 * @import { Figure } from "./scene.js"
 * @import { Pose } from "./plane.js"
 */

/** @param {Figure} figure @param {number} number @param {Pose} pose @param {Pose[]} foes
 * @param {boolean} hurt Whether it is the one that shows its unit's damage. */
function token(figure, number, pose, foes, hurt) {
  const base = figure.bases[number];
  const [rx, ry] = base.map((diameter) => diameter / 2);
  const rim = Math.min(0.16, 0.05 + ry * 0.07);
  const oval = (/** @type {string} */ name, /** @type {number} */ inset, more = {}) =>
    svg("ellipse", { class: name, rx: rx - inset, ry: ry - inset, ...more });
  const raised = figure.raised.includes(number);
  const size = Math.min(ry * 1.2, 0.6 + ry * 0.6);
  const lost = Math.min(1, figure.damage / (figure.health ?? Number.POSITIVE_INFINITY));
  /** An arc for the share of its Health that is gone. @param {string} name @param {number} width */
  const wound = (name, width) =>
    oval(name, rim * 1.9, {
      pathLength: 1,
      "stroke-dasharray": `${lost} 1`,
      "stroke-width": rim * width,
    });
  return svg(
    "g",
    { class: classes("model", raised && "raised"), "data-model": number, transform: posed(pose) },
    raised && oval("plinth", -0.28),
    oval("halo", -0.08),
    oval("rim", 0),
    oval("face", rim),
    hurt && lost > 0 && [wound("wound-edge", 2.1), wound("wound", 1.3)],
    !figure.fixed && foes.length > 0 && pointer(rx, rim, frontOf(pose, base, foes)),
    svg(
      "g",
      { transform: `rotate(${-pose[2]})` },
      svg(
        "g",
        { class: "upright" },
        emblemPath(figure.emblem, size),
        figure.bases.length > 1 &&
          svg("text", { class: "number", y: 7, transform: `scale(${size / 17})` }, number + 1),
      ),
    ),
  );
}

/** The arrowhead at a base's front. It stays inside the base, so that gaps look as they are.
 * @param {number} reach @param {number} rim @param {number} degrees */
function pointer(reach, rim, degrees) {
  const [back, half] = [reach - rim * 2.5, rim * 1.9];
  const d = `M${reach} 0L${back} ${half}L${back + rim * 0.5} 0L${back} ${-half}Z`;
  return svg("path", { class: "front", d, transform: `rotate(${degrees})` });
}

/** @param {Figure} figure @param {Map<number, Pose>} [models]
 * @param {Pose[]} [foes] The enemy's models, which these face. */
export function unitTokens(figure, models = figure.models, foes = []) {
  const tokens = [...models].map(([number, pose], index) =>
    token(figure, number, pose, foes, index === 0),
  );
  const style = classes("unit", wornBy(figure), figure.fixed && "fixed");
  return svg("g", { class: style, "data-key": figure.key }, tokens);
}

/** Every unit on the table. Whatever is stood on is drawn first. @param {Figure[]} figures */
export function allTokens(figures) {
  const area = (/** @type {Figure} */ { bases: [[long, short]] }) => long * short;
  const foesOf = [1, 0].map((side) =>
    figures.filter((it) => it.side === side && !it.fixed).flatMap((it) => [...it.models.values()]),
  );
  const layered = figures.toSorted(
    (a, b) =>
      Number(b.fixed) - Number(a.fixed) || a.raised.length - b.raised.length || area(b) - area(a),
  );
  return [
    ...figures.map(band),
    ...layered.map((figure) => unitTokens(figure, figure.models, foesOf[figure.side])),
  ];
}

/** The band beneath a unit, which shows that its models belong together. @param {Figure} figure */
function band(figure) {
  return svg("path", {
    class: `band ${wornBy(figure)}`,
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
  return figure && html("span", { class: `badge ${wornBy(figure)}` }, emblem(figure.emblem));
}

/** The token of a unit ("u3") or, with the number that it wears, of a model ("u3m0").
 * @param {Map<string, Figure>} figures @param {string} [key] */
export function badgeOf(figures, key = "") {
  const [, unit = key, number] = key.match(/^(u\d+)m(\d+)$/) ?? [];
  const figure = figures.get(unit);
  if (!figure || !number || figure.bases.length < 2) return badge(figure);
  return html("span", { class: `badge ${wornBy(figure)}` }, Number(number) + 1);
}
