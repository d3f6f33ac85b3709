/** The guided battle's teacher, who says one thing at a time and explains each term as it comes up. */

import { button, fill, html } from "../lib/dom.js";
import { Course } from "./course.js";

/** @import { BattleEvent, View } from "../protocol.js" */

export class Guide {
  element = html("section", { class: "guide", "aria-label": "Guide", "aria-live": "polite" });
  #course = new Course();
  #story = "";

  /** Dice explain themselves in the log, and set-up is done for the player.
   * @param {BattleEvent} event @param {View} view */
  hear(event, view) {
    if (view.guided && view.round && event.type !== "Rolled") this.#story += ` ${event.text}`;
  }

  /** @param {View} view */
  show(view) {
    if (!view.guided) return;
    const said = this.#course.at(view, this.#story);
    const { lesson, terms } = said;
    if (view.decision) this.#story = "";
    const dismiss = () => {
      this.#course.dismiss(said);
      this.show(view);
    };
    const title = html("h2", {}, lesson?.title ?? "New words");
    const meanings = terms.map(({ name, text }) => html("p", {}, html("b", {}, `${name}. `), text));
    fill(
      this.element,
      (lesson || terms.length > 0) && [
        html("header", {}, title, button("Got it", dismiss, { class: "quiet" })),
        html("div", { class: "stack", tabindex: 0, "data-key": title.textContent }, [
          lesson && html("p", {}, lesson.text),
          ...meanings,
        ]),
      ],
    );
  }
}
