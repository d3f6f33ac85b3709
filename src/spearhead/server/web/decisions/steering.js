/** The keys and buttons that nudge and turn whatever is being placed. */

import { tool } from "../board/board.js";

/** @import { Point } from "../board/plane.js" */

const TURN = 15;

/**
 * @param {import("../board/camera.js").Camera} camera
 * @param {(by: Point) => void} nudge @param {(degrees: number) => void} turn
 */
export function steeringKeys(camera, nudge, turn) {
  /** @param {number} dx @param {number} dy */
  const arrow = (dx, dy) => (/** @type {KeyboardEvent} */ event) => {
    const step = event.shiftKey ? 0.1 : 1;
    nudge(camera.across([dx * step, dy * step]));
  };
  return {
    ArrowLeft: arrow(-1, 0),
    ArrowRight: arrow(1, 0),
    ArrowUp: arrow(0, -1),
    ArrowDown: arrow(0, 1),
    q: (/** @type {KeyboardEvent} */ event) => turn(event.shiftKey ? -1 : -TURN),
    e: (/** @type {KeyboardEvent} */ event) => turn(event.shiftKey ? 1 : TURN),
  };
}

/** @param {(degrees: number) => void} turn */
export const turnButtons = (turn) => [
  tool("left", "Turn left (Q)", () => turn(-TURN)),
  tool("right", "Turn right (E)", () => turn(TURN)),
];

/** Where a thing goes as the pointer that grabbed it moves.
 * @param {import("../board/plane.js").Place} thing @param {Point} grabbed @param {Point} pointer
 * @returns {Point} */
export const carried = (thing, grabbed, pointer) => [
  thing[0] + pointer[0] - grabbed[0],
  thing[1] + pointer[1] - grabbed[1],
];
