/** Which part of the table is in view. */

import { clamp } from "./plane.js";

/** @import { Point } from "./plane.js" */

const MARGIN = 0.5;
const MOST_ZOOM = 6;

export class Camera {
  /** @type {Point} */ #table = [30, 22];
  /** @type {Point} */ #centre = [15, 11];
  #zoom = 1;

  /** @param {SVGSVGElement} element @param {() => void} rescaled */
  constructor(element, rescaled) {
    this.element = element;
    this.rescaled = rescaled;
    /** Inches to a screen pixel, so that labels can keep their size. */
    this.pixel = 0.03;
    new ResizeObserver(() => this.#apply()).observe(element);
  }

  /** @param {Point} table */
  frame(table) {
    if (String(table) !== String(this.#table)) this.#zoom = 1;
    this.#table = table;
    this.element.style.setProperty("--shape", `${table[0] + 1} / ${table[1] + 1}`);
    this.#apply();
  }

  fit() {
    this.#zoom = 1;
    this.#apply();
  }

  /** @param {number} factor @param {Point} [about] The point that stays where it is. */
  zoom(factor, about = this.#centre) {
    const zoom = clamp(this.#zoom * factor, 1, MOST_ZOOM);
    const kept = this.#zoom / zoom;
    const [x, y] = this.#centre;
    this.#centre = [about[0] + (x - about[0]) * kept, about[1] + (y - about[1]) * kept];
    this.#zoom = zoom;
    this.#apply();
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.#centre = [this.#centre[0] + dx, this.#centre[1] + dy];
    this.#apply();
  }

  /** The point of the table under a pointer.
   * @param {{clientX: number, clientY: number}} pointer @returns {Point} */
  pointAt({ clientX, clientY }) {
    const toTable = this.element.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toTable);
    return [x, y];
  }

  #apply() {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth || !clientHeight) return;
    const [width, height] = this.#table.map((side) => side + 2 * MARGIN);
    const pixel = Math.max(width / clientWidth, height / clientHeight) / this.#zoom;
    const seen = [clientWidth * pixel, clientHeight * pixel];
    const [x, y] = this.#table.map((side, axis) => {
      const slack = Math.max(0, (side - seen[axis]) / 2 + MARGIN);
      return clamp(this.#centre[axis], side / 2 - slack, side / 2 + slack);
    });
    this.#centre = [x, y];
    this.element.setAttribute("viewBox", [x - seen[0] / 2, y - seen[1] / 2, ...seen].join(" "));
    if (pixel !== this.pixel) {
      this.pixel = pixel;
      this.rescaled();
    }
  }
}
