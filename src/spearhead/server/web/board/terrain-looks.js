/** How each kind of terrain looks: what it is made of, and the sign on top of it. */

/**
 * @import { Outline } from "../protocol.js"
 * @typedef {{material: string, sign?: string, named?: boolean}} Look
 *   `named` is for a feature with a rule of its own, which wears its name.
 */

/** The first that matches a feature's kind and name gives its look. @type {[RegExp, Look][]} */
const LOOKS = [
  [/^place of power/, { material: "glyphs", sign: "rune", named: true }],
  [/^relic.*barrel/, { material: "staves", sign: "flame", named: true }],
  [/^relic.*crate/, { material: "planks", sign: "drop", named: true }],
  [/^relic.*caltrops/, { material: "spikes", named: true }],
  [/^relic.*manhole/, { material: "grating", sign: "lid", named: true }],
  [/^relic/, { material: "stakes", named: true }],
  [/^(?!obstacle).*crypt of blood/, { material: "bloodstone", sign: "drop", named: true }],
  [/icon of/, { material: "bloodstone", sign: "bat", named: true }],
  [/^obscuring.*(wood|forest|grove)/, { material: "leaves" }],
  [/^obscuring/, { material: "slates", sign: "tower" }],
  [/^area/, { material: "flagstones" }],
  [/gnarl|gorse|spine/, { material: "thorns" }],
  [/remains|mausoleum|crypt|morr/, { material: "tombstone" }],
  [/fence|camp/, { material: "railings" }],
  [/manor/, { material: "brick" }],
  [/^small|shrine|idol|statue/, { material: "sandstone" }],
];

/** @param {Pick<Outline, "kind" | "name">} feature @returns {Look} */
export function lookOf({ kind, name }) {
  const words = `${kind} ${name}`.toLowerCase();
  return LOOKS.find(([pattern]) => pattern.test(words))?.[1] ?? { material: "masonry" };
}

/** @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const COURSES = "M0 .02H.6M0 .32H.6M.15 0V.3M.45 .3V.6";

/** Tiles: a size in inches, a ground colour, and lines over it.
 * @type {Record<string, [size: number, ground: string, ...[colour: string, width: number, d: string][]]>} */
export const MATERIALS = {
  masonry: [0.6, "#b4b1ab", ["#0005", 0.035, COURSES]],
  sandstone: [0.5, "#d9c08c", ["#6b4d1f77", 0.03, "M0 .25 .25 0 .5 .25 .25 .5Z"]],
  brick: [0.6, "#9a5843", ["#e8d5bd88", 0.03, COURSES]],
  tombstone: [0.6, "#d8d4c4", ["#3a3d4488", 0.04, "M.1 .55V.25a.2 .2 0 0 1 .4 0V.55Z"]],
  bloodstone: [0.6, "#5c1620", ["#e0606066", 0.035, COURSES]],
  railings: [0.36, "#2d2f36", ["#aab0bd", 0.05, "M0 0 .36 .36M.36 0 0 .36"]],
  thorns: [0.6, "#4a4a26", ["#b5b866", 0.05, "M0 .3 .15 .1 .3 .45 .45 .15 .6 .3M.3 .45V.6"]],
  leaves: [
    2,
    "#16301c",
    ["#2c5a30", 0.6, disc(0.6, 0.6, 0.3) + disc(1.45, 1.4, 0.24)],
    ["#4a8343", 0.32, disc(0.5, 0.5, 0.16) + disc(1.38, 1.3, 0.1) + disc(1.6, 0.35, 0.1)],
    ["#376b38", 0.36, disc(0.4, 1.6, 0.15)],
  ],
  slates: [
    0.6,
    "#4d566b",
    ["#1a1e2a", 0.04, "M0 0a.3 .3 0 0 0 .6 0M0 .6a.3 .3 0 0 0 .3-.3 .3 .3 0 0 0 .3 .3"],
  ],
  flagstones: [1.6, "#8d877a", ["#0004", 0.06, "M0 .03H1.6M0 .83H1.6M.4 0V.8M1.2 .8V1.6"]],
  glyphs: [1, "#33306b", ["#8fd8ff66", 0.04, "M.5 0 1 .5 .5 1 0 .5ZM.4 .5H.6"]],
  planks: [0.4, "#a57c47", ["#0006", 0.035, "M0 .2H.4"]],
  staves: [0.35, "#7a4022", ["#0007", 0.04, "M.17 0V.35"]],
  stakes: [0.7, "#4a341f", ["#c09a62", 0.13, "M0 0 .7 .7M.7 0 0 .7"]],
  spikes: [0.6, "#20232b99", ["#d5dbe6", 0.05, "M.3 .32V.1M.3 .32 .1 .46M.3 .32 .5 .46"]],
  grating: [0.3, "#4b4f55", ["#1b1d21", 0.06, "M0 .15H.3M.15 0V.3"]],
  cobbles: [0.7, "#a3937866", ["#0005", 0.035, "M0 .02H.7M0 .37H.7M.1 0V.35M.45 .35V.7"]],
  barred: [0.4, "#e5484033", ["#0005", 0.035, "M0 .4 .4 0"]],
};
