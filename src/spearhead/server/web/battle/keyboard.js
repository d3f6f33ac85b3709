/** Keys that stand for buttons. */

/**
 * @param {() => Record<string, (event: KeyboardEvent) => unknown>} bindings Those in force now.
 * @param {AbortSignal} signal
 */
export function listenToKeys(bindings, signal) {
  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const target = /** @type {Element} */ (event.target);
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const typing = target.closest("input:not([type=checkbox]), textarea, select, dialog");
    const activating =
      ["Enter", " "].includes(key) && target.closest("button, [role=button], a, summary, input");
    // A held key must not run on through the decisions that follow.
    if (event.repeat && ["Enter", "p"].includes(key) && !typing) return event.preventDefault();
    if (typing || activating || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = bindings()[key];
    if (!action) return;
    event.preventDefault();
    action(event);
  }
  document.addEventListener("keydown", pressed, { signal });
}

/** @param {Element} part */
export function focusFirst(part) {
  /** @type {HTMLElement | null} */ (part.querySelector("button, [tabindex='0']"))?.focus();
}
