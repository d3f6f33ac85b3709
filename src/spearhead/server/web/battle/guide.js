/** The guided battle's teacher, who says one thing at a time, as it comes up. */

import { button, fill, html } from "../lib/dom.js";
import { LESSONS } from "./lessons.js";

/** @import { View } from "../protocol.js" */

export class Guide {
  element = html("section", { class: "guide", "aria-label": "Guide", "aria-live": "polite" });
  /** The round and phase in which each lesson was given. @type {Map<string, string>} */
  #given = new Map();

  /** A lesson stays for the phase in which it first applies. @param {View} view */
  show(view) {
    const now = `${view.round} ${view.active} ${view.phase}`;
    const lesson = LESSONS.find(
      ({ title, applies }) =>
        view.guided && applies(view) && (this.#given.get(title) ?? now) === now,
    );
    if (!lesson) return fill(this.element);
    this.#given.set(lesson.title, now);
    const dismiss = () => {
      this.#given.set(lesson.title, "dismissed");
      this.show(view);
    };
    return fill(
      this.element,
      html(
        "header",
        {},
        html("h3", {}, lesson.title),
        button("Got it", dismiss, { class: "quiet" }),
      ),
      html("p", {}, lesson.text),
    );
  }
}
