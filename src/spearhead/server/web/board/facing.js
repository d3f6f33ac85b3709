/** Which way a model is drawn to face. The rules give it no front, only a base that may be long. */

import { distance } from "./plane.js";

/** @import { Pose } from "./plane.js" */

/**
 * Degrees from a pose's own facing to its front: toward the nearest foe, though an oval can only
 * lead with one of its ends.
 * @param {Pose} pose @param {number[]} base @param {Pose[]} foes At least one.
 */
export function frontOf(pose, [long, short], foes) {
  const [x, y] = foes.reduce((a, b) => (distance(b, pose) < distance(a, pose) ? b : a));
  const bearing = (Math.atan2(y - pose[1], x - pose[0]) * 180) / Math.PI;
  const turn = Math.round(bearing - pose[2] + 720) % 360;
  return long === short ? turn : (Math.round(turn / 180) * 180) % 360;
}
