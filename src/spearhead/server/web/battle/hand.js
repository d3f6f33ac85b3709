/** The cards in hand. On a shared device they lie face down until their owner asks. */

import { button, classes, fill, html } from "../lib/dom.js";
import { dialog } from "../lib/overlays.js";

/** @import { Card, Decision, View } from "../protocol.js" */

const CARD_TOPICS = ["discard", "card", "score"];

export class Hand {
  element = html("section", { class: "hand", "aria-label": "Your cards" });
  /** The side that has turned its cards up. @type {number | null} */ #shownTo = null;

  /** @param {() => void} turned Called when the cards are turned up. */
  constructor(turned) {
    this.turned = turned;
  }

  /** @param {View} view */
  hidden(view) {
    const sides = new Set(view.yours.map((player) => view.seats[player].side));
    return sides.size > 1 && view.hand.length > 0 && this.#shownTo !== view.side;
  }

  /** @param {View} view */
  show(view) {
    if (this.#shownTo !== view.side) this.#shownTo = null;
    if (this.hidden(view)) return fill(this.element, this.revealButton(view, "card back"));
    const scores = (/** @type {Card} */ card) => view.forecast.tactics.includes(card.key);
    const cards = view.hand.map((card) =>
      button(cardFace(card, scores(card)), () => dialog(card.name, cardInFull(card)), {
        class: classes("card", scores(card) && "scores"),
      }),
    );
    const dealt =
      view.side !== null && view.sides.some((side) => side.scored.length || side.discarded.length);
    return fill(
      this.element,
      cards,
      dealt && !cards.length && html("p", { class: "muted" }, "Your hand is empty."),
    );
  }

  /** @param {View} view @param {string} style */
  revealButton(view, style) {
    const reveal = () => {
      this.#shownTo = view.side;
      this.turned();
    };
    return button(`${view.seats[view.viewer ?? 0].name}: show my cards`, reveal, { class: style });
  }

  /** A decision without what would give away hidden cards, or nothing if no more is left of it.
   * @param {View} view @param {Decision} decision @returns {Decision | undefined} */
  censored(view, decision) {
    if (!this.hidden(view)) return decision;
    if (CARD_TOPICS.includes(decision.topic)) return undefined;
    if (decision.kind !== "ability") return decision;
    const commands = view.hand.map((card) => card.command.key);
    const open = (/** @type {{ability: {key: string}}} */ { ability }) =>
      !commands.includes(ability.key);
    const options = decision.options.filter(open);
    return options.length
      ? { ...decision, options, blocked: decision.blocked.filter(open) }
      : undefined;
  }
}

/** @param {Card} card @param {boolean} scores */
function cardFace({ name, text, command, note }, scores) {
  return [
    html("b", {}, name, scores && html("span", { class: "chip" }, "Would score")),
    html("span", {}, text, note && ` ${note}`),
    html("small", {}, html("b", {}, `or ${command.name}`), ` ${command.text}`),
  ];
}

/** @param {Card} card */
export function cardInFull({ text, command, note }) {
  return html(
    "div",
    { class: "stack" },
    html("h4", {}, "Score it at the end of your turn"),
    html("p", {}, text, note && ` ${note}`),
    html("h4", {}, "Or spend it on its command"),
    html("p", {}, html("b", {}, command.name), html("small", {}, ` ${command.timing}`)),
    html("p", {}, command.text),
  );
}
