/** The battlefield: its ground, territories, roads, objectives, terrain and relics. */

import { classes, svg } from "../lib/dom.js";
import { centreOf, ringThrough } from "./plane.js";
import { groundOf } from "./realms.js";

/**
 * @import { Battlefield, Forecast, Outline, Region } from "../protocol.js"
 * @import { Scene } from "./scene.js"
 * @import { Attributes } from "../lib/dom.js"
 * @import { Point } from "./plane.js"
 * @typedef {Pick<Outline, "key" | "points" | "radius">} Part
 */

const SMALLEST_RADIUS = 0.35;

/** @param {Pick<Outline, "points" | "radius">} outline @param {Attributes} [attributes] */
export function shape({ points, radius }, attributes = {}) {
  if (points.length > 1) return svg("path", { d: ringThrough(points), ...attributes });
  const [[cx, cy]] = points;
  return svg("circle", { cx, cy, r: radius || SMALLEST_RADIUS, ...attributes });
}

/** @param {Region} polygons @param {string} style */
export const region = (polygons, style) =>
  svg("path", { class: style, d: polygons.flat().map(ringThrough).join("") });

/** The table's own edges and corners, and all that lies on it. @param {Battlefield} field @returns {Part[]} */
export function partsOf({ table: [width, height], objectives, terrain, territories, areas }) {
  /** @type {Point[]} */
  const ends = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  const corners = ["top left", "top right", "bottom right", "bottom left"].map((name, at) => ({
    key: `corner/${name}`,
    points: [ends[at]],
    radius: 0,
  }));
  const edges = ["top", "right", "bottom", "left"].map((name, at) => ({
    key: `edge/${name}`,
    points: [ends[at], ends[(at + 1) % 4]],
    radius: 0,
  }));
  return [...objectives, ...terrain, ...territories, ...areas, ...edges, ...corners];
}

/** @param {Battlefield} field */
export function ground({ realm, table }) {
  const [width, height] = table;
  const frame = { x: -0.18, y: -0.18, width: width + 0.36, height: height + 0.36, rx: 0.25 };
  return [
    svg("rect", { class: "frame", ...frame }),
    svg("image", { href: groundOf(realm, table), width, height, preserveAspectRatio: "none" }),
  ];
}

/** @param {Scene} scene @param {Forecast["control"]} forecast */
export function places(scene, forecast) {
  const { field } = scene;
  const [width, height] = field.table;
  const flat = [
    ...field.areas.map((area) => shape(area, { class: `area ${area.kind}`, "data-key": area.key })),
    ...field.territories.map((territory, side) =>
      shape(territory, { class: `territory side-${side}` }),
    ),
    ...field.objectives.map((outline) => objective(outline, scene, forecast[outline.key])),
  ];
  return [
    // A nested picture cuts off what overhangs the table's edge.
    svg("svg", { width, height }, flat),
    ...field.terrain.map((outline) => terrain(outline, scene)),
    ...partsOf(field)
      .filter(
        ({ key }) => key.startsWith("edge/") && scene.marks.some(({ holder }) => holder === key),
      )
      .map((edge) => shape(edge, { class: "marked-edge" })),
  ];
}

/** @param {Outline} outline @param {Scene} scene @param {Forecast["control"][string]} [forecast] */
function objective(outline, scene, forecast) {
  const [x, y] = centreOf(outline.points);
  const [width, height] = scene.field.table;
  const inward = [
    Math.min(Math.max(x, 1.7), width - 1.7),
    Math.min(Math.max(y, 1.3), height - 1.5),
  ];
  const holder = scene.control[outline.key] ?? null;
  const zone = { ...outline, radius: outline.radius + (outline.reach ?? 0) };
  const coming = forecast && forecast.side !== holder ? forecast.side : null;
  return svg(
    "g",
    {
      class: classes("objective", holder !== null && `held side-${holder}`),
      "data-key": outline.key,
    },
    shape(zone, { class: "ring" }),
    coming !== null && shape(zone, { class: `coming side-${coming}` }),
    svg(
      "g",
      { transform: `translate(${inward[0]} ${inward[1]})` },
      svg("path", { class: "seal", d: "M0 -.62 .62 0 0 .62 -.62 0Z" }),
      svg("path", { class: "flag upright", d: "M-.15 .3V-.3L.25 -.13-.15 .04" }),
      caption(outline.name, 1.15),
    ),
  );
}

/** @param {string} name @param {number} count */
export const markText = (name, count) => (count === 1 ? name : `${name} ×${count}`);

/** Browsers lay out tiny fonts badly, so the text is large and scaled down.
 * @param {string} text @param {number} y */
const caption = (text, y) =>
  svg(
    "g",
    { class: "upright" },
    svg("text", { class: "caption", transform: `translate(0 ${y}) scale(0.03)` }, text),
  );

/** @param {Outline} outline @param {Scene} scene */
function terrain(outline, scene) {
  const [x, y] = centreOf(outline.points);
  const holder = scene.control[outline.key] ?? null;
  const shadow = Math.min(0.3, 0.08 + outline.height * 0.05);
  return svg(
    "g",
    {
      class: classes(
        "terrain",
        outline.kind.replaceAll(" ", "-"),
        /wood|forest|grove/i.test(outline.name) && "wooded",
        holder !== null && `held side-${holder}`,
      ),
      "data-key": outline.key,
    },
    svg("title", {}, [outline.name, outline.abilities.join(", ")].filter(Boolean).join(": ")),
    shape(outline, { class: "shadow", transform: `translate(${shadow} ${shadow})` }),
    shape(outline, { class: "body" }),
    outline.kind === "relic" &&
      svg(
        "g",
        { transform: `translate(${x} ${y})` },
        caption(outline.name.split(" of ")[0].split(" ").at(-1) ?? "", 0.12),
      ),
  );
}

/** The fills that the stylesheet refers to. */
export function patterns() {
  /** @param {string} id @param {number} size @param {string} fill @param {string} d */
  const pattern = (id, size, fill, d) =>
    svg(
      "pattern",
      { id, width: size, height: size, patternUnits: "userSpaceOnUse" },
      svg("rect", { width: size, height: size, fill }),
      svg("path", { d, stroke: "#0005", "stroke-width": 0.035, fill: "none" }),
    );
  return svg(
    "defs",
    {},
    pattern("masonry", 0.6, "#b9b0a0", "M0 .02H.6M0 .32H.6M.15 0V.3M.45 .3V.6"),
    pattern("leaves", 0.9, "#35603a", "M.05 .3q.2-.35 .4 0M.45 .75q.2-.35 .4 0"),
    pattern("planks", 0.4, "#8c6538", "M0 .2H.4"),
    pattern("cobbles", 0.7, "#a3937855", "M0 .02H.7M0 .37H.7M.1 0V.35M.45 .35V.7"),
    pattern("barred", 0.4, "#e5484033", "M0 .4 .4 0"),
  );
}
