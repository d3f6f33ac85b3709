/** The ruler, and other writing on the board. */

import { fill, svg } from "../lib/dom.js";
import { inches } from "../lib/words.js";
import { distance, lineThrough } from "./plane.js";

/**
 * @import { Board } from "./board.js"
 * @import { Drag, Touch } from "./gestures.js"
 * @import { Place, Point } from "./plane.js"
 */

/** Text that keeps its size on the screen.
 * @param {Board} board @param {Place} place @param {string} text @param {string} [style] */
export function label(board, [x, y], text, style = "") {
  const transform = `translate(${x} ${y}) scale(${board.camera.pixel})`;
  return svg(
    "g",
    { transform },
    svg("g", { class: "upright" }, svg("text", { class: `label ${style}`, y: -10 }, text)),
  );
}

/** Measure from a point or, as the rules do, from the edge of the base that was touched.
 * @param {Board} board @param {Touch} touch @returns {Drag} */
export function measure(board, { point, key, model }) {
  const figure = board.scene.figures.get(key ?? "");
  const pose = figure?.models.get(model ?? -1);
  const base = figure?.bases[model ?? -1];
  return {
    move(to) {
      const from = pose && base ? edgeToward(pose, base, to) : point;
      const line = svg("path", { class: "tape", d: lineThrough([from, to]) });
      fill(board.layers.ruler, line, label(board, to, inches(distance(from, to))));
    },
  };
}

/** The point of a base's edge that is nearest to another point.
 * @param {import("./plane.js").Pose} pose @param {number[]} base @param {Point} to */
function edgeToward([x, y, facing], [long, short], to) {
  const [cos, sin] = [Math.cos((facing * Math.PI) / 180), Math.sin((facing * Math.PI) / 180)];
  const edge = Array.from({ length: 180 }, (_, step) => {
    const angle = (step * Math.PI) / 90;
    const [along, across] = [(Math.cos(angle) * long) / 2, (Math.sin(angle) * short) / 2];
    return /** @type {Point} */ ([x + along * cos - across * sin, y + along * sin + across * cos]);
  });
  return edge.reduce((best, next) => (distance(next, to) < distance(best, to) ? next : best));
}
