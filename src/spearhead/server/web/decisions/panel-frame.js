/** The frame of the decision panel: a title, a body, a refusal, a hint and a row of buttons. */

import { fill, html } from "../lib/dom.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @typedef {{title: Child, body?: Child, actions?: Child}} Content
 * @typedef {"deciding" | "covered" | "playing" | "waiting" | "offline" | "paused" | "over"} State
 */

const DOUBLE_CLICK_MS = 300;
/** A wait shorter than this is not announced, so that the panel does not flicker. */
const BRIEF_MS = 450;

export class PanelFrame {
  element = html("section", { class: "decision-panel", "aria-label": "What to do", tabindex: -1 });
  problem = html("p", { class: "problem", role: "alert" });
  hint = html("div", { class: "hint", role: "status" });
  #laidAt = 0;
  /** @type {Content | undefined} */ #coming;

  constructor() {
    // The second half of a double click must not answer the decision that the first brought up.
    const swallow = (/** @type {PointerEvent} */ event) => {
      const second = event.pointerType === "mouse" && event.detail > 1;
      if (second && event.timeStamp - this.#laidAt < DOUBLE_CLICK_MS) event.stopPropagation();
    };
    this.element.addEventListener("click", swallow, { capture: true });
  }

  /** @param {State} state @param {Content} content */
  show(state, content) {
    const { element } = this;
    if (element.contains(document.activeElement)) element.focus({ preventScroll: true });
    if (state !== "playing" && state !== "waiting") this.#lay(content);
    else {
      if (element.dataset.state === "deciding")
        for (const part of element.children) part.toggleAttribute("inert", true);
      if (!this.#coming) setTimeout(() => this.#coming && this.#lay(this.#coming), BRIEF_MS);
      this.#coming = content;
    }
    element.dataset.state = state;
  }

  /** Once the player does something of their own, Enter must not take the suggestion. */
  dropHint() {
    fill(this.hint);
  }

  pressPrimary() {
    const first = this.element.querySelector(":is(.hint, footer):not([inert]) .primary");
    if (first instanceof HTMLElement) first.click();
  }

  /** @param {Content} content */
  #lay({ title, body, actions }) {
    this.#coming = undefined;
    this.#laidAt = performance.now();
    this.problem.inert = this.hint.inert = false;
    fill(
      this.element,
      html("h2", { "aria-live": "polite" }, title),
      html("div", { class: "body stack", onclick: () => this.dropHint() }, body),
      this.problem,
      this.hint,
      html("footer", { class: "actions" }, actions),
    );
  }
}
