/** The review's types, and its figures in words. */

import { capitalised } from "../../lib/words.js";

/** @import { When } from "../protocol.js" */

/** @param {When} when */
export const whenOf = ({ round, phase }) =>
  round ? `Round ${round}, ${phase}` : capitalised(phase);

/** The size of a change in a chance. @param {number} change */
export const points = (change) => `${Math.round(Math.abs(change) * 100)}%`;

/** The side that a change in side 0's chance helps. @param {number} change */
export const helped = (change) => (change < 0 ? 1 : 0);
