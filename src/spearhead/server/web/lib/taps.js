/** Telling the second half of a double click or double tap from a press that was meant. */

/** @typedef {Pick<PointerEvent, "timeStamp" | "clientX" | "clientY">} Press */

const DOUBLE_MS = 450;
const FINGER_PIXELS = 30;

/** Safari does not count taps in `detail`, so they are told by time and place.
 * @param {Press | undefined} first @param {Press} second */
export function isDouble(first, second) {
  if (!first || second.timeStamp - first.timeStamp >= DOUBLE_MS) return false;
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < FINGER_PIXELS;
}

/** The second half must not press whatever the first half put under the pointer. */
export function guardDoubleTaps() {
  /** @type {{event: MouseEvent, control: Element} | undefined} */
  let last;
  let byMouse = true;
  const pressed = (/** @type {PointerEvent} */ event) => {
    byMouse = event.pointerType === "mouse";
  };
  /** @param {MouseEvent} event */
  function clicked(event) {
    const control = /** @type {Element} */ (event.target).closest("button, a, label, summary");
    if (!event.detail || !control) return;
    const double = byMouse ? event.detail > 1 : isDouble(last?.event, event);
    if (double && control !== last?.control) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, control };
  }
  addEventListener("pointerdown", pressed, { capture: true });
  addEventListener("click", clicked, { capture: true });
}

/** An action that is not begun again while it is under way. @param {() => unknown} action */
export function oneAtATime(action) {
  let busy = false;
  return () => {
    if (busy) return;
    const result = action();
    if (!(result instanceof Promise)) return;
    busy = true;
    result.finally(() => {
      busy = false;
    });
  };
}
