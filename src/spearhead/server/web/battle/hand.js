/** The cards in hand. On a shared device they lie face down until their owner asks. */

import { button, classes, fill, html } from "../lib/dom.js";
import { dialog } from "../lib/overlays.js";
import { ruleText } from "../lib/rule-text.js";

/** @import { Card, Decision, View } from "../protocol.js" */

/** Whether both sides play on this screen. @param {View} view */
export const sharesDevice = ({ yours, seats }) =>
  new Set(yours.map((player) => seats[player].side)).size > 1;

export class Hand {
  element = html("section", { class: "hand", "aria-label": "Your cards" });
  /** The side that has turned its cards up. @type {number | null} */ #shownTo = null;

  /** @param {() => void} turned Called when the cards are turned up or down. */
  constructor(turned) {
    this.turned = turned;
  }

  /** @param {View} view */
  hidden(view) {
    return sharesDevice(view) && this.#shownTo !== view.side;
  }

  /** @param {View} view */
  show(view) {
    if (this.#shownTo !== view.side) this.#shownTo = null;
    if (this.hidden(view) && view.hand.length)
      return fill(this.element, this.revealButton(view, "card back"));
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
      this.#shownTo !== null &&
        button("Hide my cards", () => this.#turnUpFor(null), { class: "turn-down" }),
    );
  }

  /** @param {number | null} side */
  #turnUpFor(side) {
    this.#shownTo = side;
    this.turned();
  }

  /** @param {View} view @param {string} style */
  revealButton(view, style) {
    const { name } = view.seats[view.viewer ?? 0];
    const label =
      style === "card back" ? `${name}'s cards, face down: turn up` : `${name}: show my cards`;
    return button(label, () => this.#turnUpFor(view.side), { class: style });
  }

  /** A decision as it looks whatever is in a face-down hand, or nothing if it is all about cards.
   * @param {View} view @param {Decision} decision @returns {Decision | undefined} */
  censored(view, decision) {
    if (!this.hidden(view)) return decision;
    if (decision.secret) return undefined;
    if (decision.kind !== "ability") return decision;
    const commands = view.hand.map((card) => card.command.key);
    const open = (/** @type {{ability: {key: string}}} */ { ability }) =>
      !commands.includes(ability.key);
    const [options, blocked] = [decision.options.filter(open), decision.blocked.filter(open)];
    return { ...decision, options, blocked };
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
    html("h3", { class: "caption" }, "Score it at the end of your turn"),
    html("p", {}, text, note && ` ${note}`),
    html("h3", { class: "caption" }, "Or spend it on its command"),
    html("p", {}, html("b", {}, command.name), html("small", {}, ` ${command.timing}`)),
    html("p", {}, ruleText(command.text)),
  );
}
