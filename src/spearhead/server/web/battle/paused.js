/** A battle that cannot go on until a player says how. */

import { tip } from "../decisions/prompt.js";
import { button, html } from "../lib/dom.js";
import { notify } from "../lib/overlays.js";

/**
 * @import { DecisionPanel } from "../decisions/panel.js"
 * @import { View } from "../protocol.js"
 */

/** @param {DecisionPanel} panel @param {View} view */
export function showPaused(panel, { paused, note, seats, waiting, takes_part }) {
  /** @param {string} label @param {string} how @param {string} [style] */
  const resume = (label, how, style) =>
    button(
      label,
      () =>
        panel.answers.connection
          .ask("resume", { how })
          .catch((error) => error.stale || notify(error)),
      { class: style },
    );
  const { title, advice, actions } =
    paused !== "computer"
      ? {
          title: "A rule has changed",
          advice:
            paused === "changed"
              ? "These changed after the battle was saved. If you resume, it goes on under the new rules."
              : "The table shows where play would go on from. Nothing has been changed yet. " +
                "If you resume, the battle as it stood is kept under Battles, to watch or export.",
          actions: [
            html("a", { class: "button", href: "#/battles" }, "Not now"),
            resume("Resume from here", "accept", "primary"),
          ],
        }
      : {
          title: `${seats[waiting?.player ?? 0].name} has stopped`,
          advice:
            "Every choice so far is saved, and the server's terminal shows what went wrong. " +
            "If another level takes over, the result will not count in your army's record.",
          actions: [
            resume("Let Normal take over", "substitute"),
            resume("Try again", "retry", "primary"),
          ],
        };
  const body = [html("p", { role: "alert" }, note), takes_part && tip(advice)];
  panel.tell("paused", title, body, takes_part && actions);
}
