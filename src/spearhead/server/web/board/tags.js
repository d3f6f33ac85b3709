/** The tags beside units and places. They keep their size on the screen, and keep off the models. */

import { svg } from "../lib/dom.js";
import { centreOf, distance, lineThrough, posed } from "./plane.js";
import { partsOf, SEAL, sealOf } from "./scenery.js";
import {
  boxesAlong,
  boxesOver,
  boxOf,
  findSpot,
  GRAZE,
  middleOf,
  nearestIn,
  square,
  stoppedBy,
} from "./tag-layout.js";
import { placeWordings, shortened, unitWordings } from "./tag-words.js";
import { lookOf } from "./terrain-looks.js";

/**
 * @import { Forecast } from "../protocol.js"
 * @import { Camera } from "./camera.js"
 * @import { Figure, Scene } from "./scene.js"
 * @import { Point } from "./plane.js"
 * @import { Box, Spot } from "./tag-layout.js"
 * @import { Detail, Part } from "./tag-words.js"
 * @typedef {{key: string, wordings: Part[][], anchors: Box[], needed: boolean}} Tag
 *   One that is not `needed` is left out where there is no room for it.
 */

const HEIGHT = 15;
const PADDING = 3.5;
/** How far from its thing a tag may stand, in pixels. Past the first two, a line joins them. */
const GAPS = [1, 5, 12, 22, 34, 50, 70];
/** On a board narrower than this, in pixels, a unit's name is shown only if it fits beside it. */
const NARROW = 560;
/** Past this many inches to a pixel, names would bury such a board's models. */
const CROWDED = 0.06;
/** Models whose middles are this many inches apart leave no room for a tag between them. */
const MELEE = 3;
const pen = document.createElement("canvas").getContext("2d");

/** Whether units are named, unless the player says otherwise. @param {Camera} camera */
export const namesFit = ({ element, pixel }) => element.clientWidth >= NARROW || pixel <= CROWDED;

/**
 * The objectives' come first.
 * @param {Scene} scene @param {Forecast["control"]} forecast
 * @param {Camera} camera @param {(key: string) => Detail} detail
 */
export function tags(scene, forecast, camera, detail) {
  const roomy = camera.element.clientWidth >= NARROW;
  const figures = [...scene.figures.values()].filter((figure) => figure.models.size);
  const seals = scene.field.objectives.map((place) => square(sealOf(place, scene.field), SEAL));
  const taken = [...figures.flatMap(modelBoxes), ...seals];
  const units = figures
    .toSorted((a, b) => a.models.size - b.models.size)
    .map((figure) => {
      const named = roomy && !inMelee(figure, figures);
      return {
        key: figure.key,
        wordings: unitWordings(figure, scene, detail(figure.key)).slice(0, named ? 1 : 2),
        anchors: modelBoxes(figure),
        needed: named || detail(figure.key) === "full",
      };
    });
  const objectives = scene.field.objectives.map(({ key, name }, index) => ({
    key,
    wordings: placeWordings(key, ["place", name], forecast[key]?.scores ?? [], scene, detail(key)),
    anchors: [seals[index]],
    needed: true,
  }));
  const [closely, briefly] = [true, false].map((full) =>
    units.filter(({ key }) => (detail(key) === "full") === full),
  );
  const scenery = scene.field.terrain.flatMap(({ points }) => boxesOver(points));
  const room = { table: scene.field.table, taken, scenery, widthOf: measurer() };
  // The tag that the player asked for is placed last, so that no other moves to make room for it.
  return [...objectives, ...briefly, ...otherPlaces(scene, detail, camera), ...closely].map((tag) =>
    placed(tag, camera, room),
  );
}

/** In a melee, a name is shown only if it fits right beside its unit.
 * @param {Figure} figure @param {Figure[]} figures */
function inMelee({ side, models }, figures) {
  const foes = figures.flatMap((other) => (other.side === side ? [] : [...other.models.values()]));
  return [...models.values()].some((pose) => foes.some((foe) => distance(pose, foe) < MELEE));
}

/** Terrain with a rule of its own is named, and so is any place that is asked about.
 * @param {Scene} scene @param {(key: string) => Detail} detail @param {Camera} camera
 * @returns {Tag[]} */
function otherPlaces(scene, detail, { pixel }) {
  const { terrain, areas } = scene.field;
  const others = partsOf(scene.field).filter(({ key }) => !key.startsWith("objective/"));
  return others.map(({ key, points }) => {
    const piece = terrain.find((it) => it.key === key);
    const full = (piece ?? areas.find((it) => it.key === key))?.name;
    const asked = detail(key) === "full";
    const name = asked
      ? full
      : piece && pixel < 2 * CROWDED && lookOf(piece).named && shortened(piece.name);
    return {
      key,
      wordings: placeWordings(key, !!name && ["feature", name], [], scene, detail(key)),
      anchors: piece ? boxesAlong(points) : [square(centreOf(points), 0.3)],
      needed: asked || scene.marks.some(({ holder }) => holder === key),
    };
  });
}

/** Draw the fullest wording that there is room for.
 * @param {Tag} tag @param {Camera} camera
 * @param {{table: Point, taken: Box[], scenery: Box[], widthOf: (part: Part) => number}} room */
function placed({ key, wordings, anchors, needed }, { pixel, turned }, room) {
  const { table, taken, scenery, widthOf } = room;
  for (const parts of wordings.filter((wording) => wording.length)) {
    const last = parts === wordings.at(-1);
    const widths = parts.map(widthOf);
    const [long, tall] = [sum(widths) * pixel, HEIGHT * pixel];
    const gaps = GAPS.slice(0, needed ? undefined : last ? 3 : 2).map((gap) => gap * pixel);
    const spot = findSpot(
      anchors,
      turned ? [tall, long] : [long, tall],
      gaps,
      table,
      taken,
      scenery,
    );
    if (spot.hides > GRAZE && !(last && needed)) continue;
    const { box } = spot;
    const place = posed(turned ? [box[0], box[3], -90] : [box[0], box[1], 0]);
    const line = spot.gap > GAPS[1] * pixel && leader(spot, taken);
    taken.push(box);
    return svg(
      "g",
      { class: "tag", "data-key": key },
      line,
      svg(
        "g",
        { transform: `${place} scale(${pixel})` },
        parts.map((it, index) => part(it, sum(widths.slice(0, index)), widths[index])),
      ),
    );
  }
  return undefined;
}

/** Measures parts in the stylesheet's fonts. */
function measurer() {
  const page = getComputedStyle(document.body);
  const [plain, place] = [
    `600 11px ${page.fontFamily}`,
    `bold 12px ${page.getPropertyValue("--serif")}`,
  ];
  return (/** @type {Part} */ [style, text]) => {
    if (pen) pen.font = style === "place" ? place : plain;
    return (pen?.measureText(text).width ?? 0) + 2 * PADDING;
  };
}

/** The line from a tag to the edge of what it names, or to a model that is in the way.
 * @param {Spot} spot @param {Box[]} taken */
function leader({ box, anchor }, taken) {
  const [x, y] = middleOf(anchor);
  const from = nearestIn(box, [x, y]);
  const share = Math.min(anchor[2] - x, anchor[3] - y) / distance(from, [x, y]);
  const others = taken.filter((other) => other !== anchor);
  const to = stoppedBy(others, from, [x + (from[0] - x) * share, y + (from[1] - y) * share]);
  const d = lineThrough([from, to]);
  return share < 1 && svg("path", { class: "leader", d });
}

/** @param {Part} part @param {number} x @param {number} width */
function part([style, text], x, width) {
  return svg(
    "g",
    { class: style },
    svg("rect", { x, width, height: HEIGHT, rx: 3 }),
    svg("text", { x: x + width / 2, y: 11.5 }, text),
  );
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Figure} figure */
const modelBoxes = ({ models, bases }) =>
  [...models].map(([number, pose]) => boxOf(pose, bases[number]));
