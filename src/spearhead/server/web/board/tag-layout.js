/** Finding room for a tag: near what it names, and over nothing that matters. */

import { centreOf, clamp, distance } from "./plane.js";

/**
 * @import { Point, Pose } from "./plane.js"
 * @typedef {[left: number, top: number, right: number, bottom: number]} Box
 * @typedef {{box: Box, anchor: Box, gap: number, hides: number}} Spot
 *   `hides` is the share of the tag that lies over something.
 */

const OVERHANG = 0.4;
const STEP = 0.2;
/** A tag may clip the corner of a round base's box, where nothing is drawn. */
export const GRAZE = 0.03;

/** The box around a base. @param {Pose} pose @param {number[]} base @returns {Box} */
export function boxOf([x, y, facing], [long, short]) {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((facing * Math.PI) / 180));
  const across = Math.hypot(long * cos, short * sin) / 2;
  const down = Math.hypot(long * sin, short * cos) / 2;
  return [x - across, y - down, x + across, y + down];
}

/** Small boxes along a polygon's edges, which follow a wall at any angle.
 * @param {Point[]} points @returns {Box[]} */
export function boxesAlong(points) {
  return points.flatMap((from, index) => {
    const to = points[(index + 1) % points.length];
    const steps = Math.ceil(distance(from, to));
    return Array.from({ length: steps }, (_, step) => {
      const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / steps);
      return square([x, y], 0.2);
    });
  });
}

/** Boxes along a terrain feature's edges and, unless it is a corner of wall, over its middle.
 * @param {Point[]} points */
export function boxesOver(points) {
  const [cx, cy] = centreOf(points);
  /** @type {Point[]} */
  const inner = points.length === 6 ? [] : points.map(([x, y]) => [(x + cx) / 2, (y + cy) / 2]);
  return [...boxesAlong(points), ...boxesAlong(inner).map((box) => grown(box, 0.2))];
}

/** @param {Point} centre @param {number} half @returns {Box} */
export const square = ([x, y], half) => grown([x, y, x, y], half);

/**
 * The nearest clear spot, trying each of the `gaps` in turn, or else the one that hides least.
 * @param {Box[]} anchors @param {Point} size @param {number[]} gaps
 * @param {Point} table @param {Box[]} taken
 * @param {Box[]} [scenery] What it may cover, but would sooner not. @returns {Spot}
 */
export function findSpot(anchors, size, gaps, table, taken, scenery = []) {
  const middle = centreOf(anchors.map(middleOf));
  const area = size[0] * size[1];
  const reach = Math.max(...gaps) + Math.max(...size);
  const surroundings = anchors.map((anchor) => grown(anchor, reach));
  const [near, nearScenery] = [taken, scenery].map((boxes) =>
    boxes.filter((box) => surroundings.some((it) => overlap(it, box))),
  );
  /** @param {Box} box @param {Box[]} others */
  const covered = (box, others) => others.reduce((sum, it) => sum + overlap(box, it), 0) / area;
  /** @param {Spot} spot */
  const cost = ({ box, hides }) =>
    (hides > GRAZE ? 1000 : 10) * hides +
    covered(box, nearScenery) * 10 +
    distance(middleOf(box), middle) -
    box[1] / 50;
  /** @param {Spot[]} spots */
  function best(spots) {
    const costs = spots.map(cost);
    return spots[costs.indexOf(Math.min(...costs))];
  }
  const found = [];
  for (const gap of gaps) {
    const spots = anchors.flatMap((anchor) =>
      around(grown(anchor, gap), size, table).map((box) => ({
        box,
        anchor,
        gap,
        hides: covered(box, near),
      })),
    );
    const spot = best(spots);
    if (spot.hides <= GRAZE) return spot;
    found.push(spot);
  }
  return best(found);
}

/** Boxes of a size that touch a box on each of its sides, kept to the table.
 * @param {Box} box @param {Point} size @param {Point} table @returns {Box[]} */
function around(box, [width, height], table) {
  const [left, top, right, bottom] = box;
  const [x, y] = middleOf(box);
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
    const x0 = clamp(across, -OVERHANG, table[0] - width + OVERHANG);
    const y0 = clamp(down, -OVERHANG, table[1] - height + OVERHANG);
    return [x0, y0, x0 + width, y0 + height];
  });
}

/** @param {Box} box @param {number} by @returns {Box} */
const grown = ([left, top, right, bottom], by) => [left - by, top - by, right + by, bottom + by];

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) =>
  Math.max(0, Math.min(a[2], b[2]) - Math.max(a[0], b[0])) *
  Math.max(0, Math.min(a[3], b[3]) - Math.max(a[1], b[1]));

/** @param {Box} box @returns {Point} */
export const middleOf = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];

/** The point of a box that is nearest to a point. @param {Box} box @param {Point} point @returns {Point} */
export const nearestIn = ([left, top, right, bottom], [x, y]) => [
  clamp(x, left, right),
  clamp(y, top, bottom),
];

/** How far a line gets before it enters one of the boxes.
 * @param {Box[]} boxes @param {Point} from @param {Point} to @returns {Point} */
export function stoppedBy(boxes, from, to) {
  const steps = Math.ceil(distance(from, to) / STEP);
  /** @param {number} step @returns {Point} */
  const at = (step) => [
    from[0] + ((to[0] - from[0]) * step) / steps,
    from[1] + ((to[1] - from[1]) * step) / steps,
  ];
  for (let step = 1; step < steps; step++) {
    if (boxes.some((box) => overlap(box, square(at(step), STEP / 10)))) return at(step - 1);
  }
  return to;
}
