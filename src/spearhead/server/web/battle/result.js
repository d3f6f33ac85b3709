/** The end of a battle: who won, the score round by round, and where to go next. */

import { crest } from "../board/faction-colours.js";
import { addressOf, download } from "../lib/api.js";
import { button, classes, fill, html } from "../lib/dom.js";
import { notify } from "../lib/overlays.js";
import { capitalised } from "../lib/words.js";
import { scoresByRound } from "./round-scores.js";

/**
 * @import { DecisionPanel } from "../decisions/panel.js"
 * @import { BattleEvent, Result, Ticket, View } from "../protocol.js"
 */

/** It lies over the table until the player puts it aside. */
export class ResultScreen {
  element = html("section", { class: "result", "aria-label": "The result" });
  #aside = false;

  /** @param {DecisionPanel} panel @param {Ticket} ticket */
  constructor(panel, ticket) {
    this.panel = panel;
    this.ticket = ticket;
  }

  /** @param {View} view @param {BattleEvent[]} events */
  show(view, events) {
    const { result } = view;
    if (!result || view.paused) {
      this.#aside = false;
      return void fill(this.element);
    }
    const flip = () => {
      this.#aside = !this.#aside;
      this.show(view, events);
    };
    fill(this.element, !this.#aside && this.#card(view, result, events));
    this.panel.tell(
      "over",
      headline(view, result),
      html("p", { class: "final" }, `${result.vp[0]} – ${result.vp[1]}`),
      button(this.#aside ? "Show the result" : "Look at the table", flip),
    );
  }

  /** @param {View} view @param {Result} result @param {BattleEvent[]} events */
  #card(view, result, events) {
    const { ticket } = this;
    const [left, right] = [0, 1].map((side) => standing(view, result, side));
    return html(
      "div",
      { class: "stack" },
      html("h1", {}, verdict(view, result)),
      html("p", { class: "muted" }, `${capitalised(result.reason)}.`),
      html(
        "div",
        { class: "standings" },
        left,
        html("span", { class: "versus" }, "against"),
        right,
      ),
      roundTable(view, result, scoresByRound(events)),
      html("div", { class: "actions" }, [
        html("a", { class: "button primary", href: `/study/review.html#${ticket.id}` }, "Review"),
        html("a", { class: "button", href: addressOf("watch", ticket) }, "Watch"),
        button("Export", () => download(ticket).catch(notify)),
        html("a", { class: "button", href: "#/" }, "New battle"),
      ]),
      html("small", {}, "The review shows where the battle turned, and how the dice fell."),
    );
  }
}

/** @param {View} view @param {Result} result */
const headline = ({ sides }, { winner }) =>
  winner === null ? "A draw" : `Victory to ${sides[winner].name}`;

/** The result for whoever plays one side on this screen. @param {View} view @param {Result} result */
function verdict(view, result) {
  const sides = new Set(view.yours.map((player) => view.seats[player].side));
  if (result.winner === null || sides.size !== 1) return headline(view, result);
  return sides.has(result.winner) ? "Victory" : "Defeat";
}

/** @param {View} view @param {Result} result @param {number} side */
function standing({ seats, sides }, { winner, vp }, side) {
  const team = seats.filter((seat) => seat.side === side);
  const armies = team.map((seat) => seat.army_name).join(" and ");
  return html(
    "div",
    { class: classes("standing", winner === side && "won") },
    html(
      "div",
      {},
      team.map((seat) => crest(seat, side)),
    ),
    html("strong", {}, vp[side]),
    html("b", {}, sides[side].name),
    armies !== sides[side].name && html("small", {}, armies),
    winner === side && html("span", { class: "chip" }, "Winner"),
  );
}

/** @param {View} view @param {Result} result @param {number[][]} rounds */
function roundTable({ sides }, { vp }, rounds) {
  const headings = ["Round", ...rounds.map((_, index) => index + 1), "Total"];
  const rows = sides.map(({ name }, side) =>
    html(
      "tr",
      { class: `side-${side}` },
      html("th", { scope: "row" }, name),
      rounds.map((round) =>
        html("td", { class: round[side] > round[1 - side] && "ahead" }, round[side]),
      ),
      html("td", {}, html("b", {}, vp[side])),
    ),
  );
  const head = headings.map((heading) => html("th", { scope: "col" }, heading));
  return html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, rows));
}
