/** The ground of each realm, painted once and kept as an image. */

import { bones, clouds, cracks, dunes, paving, specks, stones, tufts } from "./ground-textures.js";

const MOST_PIXELS = 1500;
const GRIT = [specks("#00000022", 500, 0.05), specks("#ffffff14", 400, 0.04)];

/** @type {Record<string, [colour: string, ...brushes: import("./ground-textures.js").Brush[]]>} */
const REALMS = {
  aqshy: [
    "#5f4632",
    clouds("#8f6f40", 6, 6),
    clouds("#2b211e", 8, 4),
    clouds("#a85e26", 4, 1.6),
    cracks("#24131188", 9),
    cracks("#f59a48bb", 1.6, "#ff4d12"),
    stones("#4a342e", 14),
    specks("#ffb45e99", 14, 0.04),
  ],
  ghyran: [
    "#456340",
    clouds("#6f8a45", 7, 6),
    clouds("#1f4238", 7, 4),
    clouds("#7d7549", 5, 2),
    cracks("#2c302077", 3),
    tufts("#98b86266", 70),
    tufts("#1d3a2666", 60),
    stones("#7b8673", 7),
    specks("#f4e9b8aa", 16, 0.05),
  ],
  dolorum: [
    "#47535f",
    clouds("#232a3d", 8, 5),
    dunes("#b8d4d812"),
    cracks("#161b2699", 6),
    cracks("#8be6cf77", 0.8, "#3ff0c0"),
    tufts("#1a1f2988", 24),
    stones("#6b7683", 12),
    bones("#c5cfcb55", 0.9),
    clouds("#7fa6a6", 3, 5),
  ],
  ossia: [
    "#8f7a57",
    clouds("#b69e6e", 6, 6),
    clouds("#5f4c40", 6, 4),
    dunes("#3d2c1a1c"),
    dunes("#fff0c814"),
    stones("#77664f", 9),
    bones("#efe4c899", 1.8),
  ],
  "shattered-crossroads": [
    "#4c4743",
    paving(0.7),
    clouds("#2a2625", 7, 4),
    clouds("#7d6a52", 5, 4),
    cracks("#17141399", 8),
    tufts("#8a8a5255", 14),
    stones("#77706a", 26),
  ],
  "ashen-bastion": [
    "#3e3d44",
    paving(1.5),
    clouds("#1d1b20", 7, 4),
    clouds("#85807f", 4, 4),
    clouds("#8a4326", 2, 2.5),
    cracks("#121014aa", 6),
    stones("#615f66", 20),
    specks("#ff9a4d99", 12, 0.04),
  ],
  plain: [
    "#565c43",
    clouds("#77714b", 5, 7),
    clouds("#36422f", 5, 5),
    tufts("#9aa36a44", 30),
    stones("#75766a", 4),
  ],
};

/** @type {Map<string, string>} */
const painted = new Map();

/** The address of an image of the ground. @param {string} realm @param {number[]} table */
export function groundOf(realm, [width, height]) {
  const key = `${realm} ${width} ${height}`;
  const image = painted.get(key) ?? paint(realm, width, height);
  painted.set(key, image);
  return image;
}

/** @param {string} realm @param {number} width @param {number} height */
function paint(realm, width, height) {
  const scale = MOST_PIXELS / Math.max(width, height);
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * scale, height: height * scale });
  const pen = canvas.getContext("2d");
  if (!pen) return "";
  const [colour, ...brushes] = REALMS[realm] ?? REALMS.plain;
  pen.scale(scale, scale);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, width, height);
  const ground = { pen, width, height, between: seeded() };
  for (const brush of [...brushes, ...GRIT]) brush(ground);
  return canvas.toDataURL("image/jpeg", 0.88);
}

/** The same numbers every time, so that a realm always looks the same. */
function seeded() {
  let state = 20240713;
  return (/** @type {number} */ low, /** @type {number} */ high) => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
}
