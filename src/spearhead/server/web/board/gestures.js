/** Mouse, pen and touch on the board, turned into taps, drags, pans and pinches. */

import { isDouble } from "../lib/taps.js";

/**
 * @import { Camera } from "./camera.js"
 * @import { Point } from "./plane.js"
 * @typedef {object} Touch Where a pointer is, and what is drawn there.
 * @property {Point} point
 * @property {string} [key] A unit or a place.
 * @property {number} [model] A model's roster number.
 * @property {boolean} ghost Whether it is a proposed position and not a real one.
 * @property {boolean} shift
 * @typedef {{move: (point: Point) => void, drop?: (point: Point) => void}} Drag
 * @typedef {object} Handlers
 * @property {(touch: Touch) => void} tap
 * @property {(touch: Touch) => Drag | undefined} grab A drag that nobody takes pans the table.
 * @property {(key: string | undefined) => void} hover
 */

const TAP_PIXELS = { mouse: 5, finger: 10 };

export class Gestures {
  /** @type {Map<number, PointerEvent>} */ #pointers = new Map();
  /** @type {{event: PointerEvent, touch: Touch} | undefined} */ #pressed;
  /** @type {Drag | undefined} */ #drag;
  /** @type {PointerEvent | undefined} */ #tapped;

  /** @param {Camera} camera @param {Handlers} handlers */
  constructor(camera, handlers) {
    this.camera = camera;
    this.handlers = handlers;
    const { element } = camera;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", (event) => this.#up(event));
    element.addEventListener("pointerleave", () => handlers.hover(undefined));
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {PointerEvent} event @returns {Touch} */
  #touch(event) {
    const target = /** @type {Element} */ (event.target);
    const nearest = (/** @type {string} */ name) =>
      target.closest(`[${name}]`)?.getAttribute(name) ?? undefined;
    const model = nearest("data-model");
    return {
      point: this.camera.pointAt(event),
      key: nearest("data-key"),
      model: model === undefined ? undefined : Number(model),
      ghost: target.closest(".ghost") !== null,
      shift: event.shiftKey,
    };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0) return;
    this.#pointers.set(event.pointerId, event);
    this.#pressed = this.#pointers.size === 1 ? { event, touch: this.#touch(event) } : undefined;
    // A second finger turns a drag into a pinch.
    this.#drag = undefined;
    this.camera.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return this.handlers.hover(this.#touch(event).key);
    if (this.#pressed) {
      if (
        apart(event, this.#pressed.event) <
        TAP_PIXELS[event.pointerType === "touch" ? "finger" : "mouse"]
      )
        return;
      this.#drag = this.handlers.grab(this.#pressed.touch);
      this.#pressed = undefined;
    }
    this.#pointers.set(event.pointerId, event);
    if (this.#drag) this.#drag.move(this.camera.pointAt(event));
    else this.#steer(last, event);
  }

  /** @param {PointerEvent} last @param {PointerEvent} event */
  #steer(last, event) {
    const other = [...this.#pointers.values()].find((pointer) => pointer !== event);
    if (other) {
      const factor = apart(event, other) / Math.max(1, apart(last, other));
      this.camera.zoom(factor, this.camera.pointAt(other));
    }
    const share = this.camera.pixel / this.#pointers.size;
    this.camera.pan((last.clientX - event.clientX) * share, (last.clientY - event.clientY) * share);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    this.#pointers.delete(event.pointerId);
    if (event.type === "pointerup") {
      if (this.#pressed) this.#tap(event, this.#pressed.touch);
      this.#drag?.drop?.(this.camera.pointAt(last));
    }
    this.#pressed = this.#drag = undefined;
  }

  /** The second half of a double tap would act on whatever the first brought up.
   * @param {PointerEvent} event @param {Touch} touch */
  #tap(event, touch) {
    if (isDouble(this.#tapped, event)) return;
    this.#tapped = event;
    this.handlers.tap(touch);
  }

  /** Enter or Space on a thing is a tap on its middle. @param {KeyboardEvent} event */
  #key(event) {
    const thing = /** @type {Element} */ (event.target).closest("[data-key]");
    if (!thing || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    const { x, y, width, height } = thing.getBoundingClientRect();
    const point = this.camera.pointAt({ clientX: x + width / 2, clientY: y + height / 2 });
    const key = thing.getAttribute("data-key") ?? undefined;
    this.handlers.tap({ point, key, ghost: false, shift: false });
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    this.camera.zoom(Math.exp(-event.deltaY / 500), this.camera.pointAt(event));
  }
}

/** @param {PointerEvent} a @param {PointerEvent} b */
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
