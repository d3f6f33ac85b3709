/** @import { Place, Point } from "../board/plane.js" */

/** Where arrow keys are sending a thing. While they keep one direction the aim runs on ahead, so
 * that it can pass a place where the thing may not stand. */
export class Aim {
  /** The last point that was asked for, by any means. @type {Point | undefined} */ point;
  /** @type {Point} */ #heading = [0, 0];

  /** @param {Place} thing @param {Point} by */
  nudged(thing, by) {
    const onward = by[0] * this.#heading[0] + by[1] * this.#heading[1] > 1e-6;
    this.#heading = by;
    const [x, y] = onward && this.point ? this.point : thing;
    this.point = [x + by[0], y + by[1]];
    return this.point;
  }
}
