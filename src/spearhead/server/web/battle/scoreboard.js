/** What is always in view: the score, the round, the phase and the twist. */

import { markText } from "../board/scenery.js";
import { classes, fill, html } from "../lib/dom.js";
import { dialog } from "../lib/overlays.js";
import { capitalised, counted } from "../lib/words.js";

/**
 * @import { Scene } from "../board/scene.js"
 * @import { Mark, Seat, View } from "../protocol.js"
 * @typedef {Pick<Seat, "side" | "name" | "army_name">} Entrant
 */

const PHASES = ["hero", "movement", "shooting", "charge", "combat", "end of turn"];

export class Scoreboard {
  element = html("header", { class: "scoreboard" });

  /** @param {Scene} scene @param {Entrant[]} seats @param {View} [view] Adds what events do not tell. */
  show(scene, seats, view) {
    const sides = [0, 1].map((side) => sidePanel(scene, side, seats, view));
    fill(this.element, sides[0], clock(scene, view?.rounds), sides[1], twistLine(scene));
  }
}

/** @param {Scene} scene @param {number} side @param {Entrant[]} seats @param {View} [view] */
function sidePanel({ vp, active, round, phase }, side, seats, view) {
  const team = seats.filter((seat) => seat.side === side);
  const players = view?.seats.filter((seat) => seat.side === side) ?? [];
  const cards = view?.sides[side].hand_size ?? 0;
  const [names, armies] = [team.map((seat) => seat.name), team.map((seat) => seat.army_name)].map(
    (list) => list.join(" and "),
  );
  const facts = [
    view?.underdog === side && "Underdog",
    side !== view?.side && cards > 0 && counted(cards, "card"),
    players.some((player) => player.kind === "link" && !player.present) && "Away",
    ...players.flatMap(({ marks }) => markTexts(marks)),
    view?.yours.length === 1 && view.side === side && "You",
  ];
  const playing = round > 0 && active === side && phase !== "over";
  return html(
    "div",
    { class: classes("score", `side-${side}`, playing && "active") },
    html("b", { class: "vp", title: "Victory points" }, vp[side]),
    html(
      "div",
      {},
      html("b", {}, names),

      html(
        "span",
        { class: "facts" },
        armies !== names && html("small", { class: "army" }, armies),
        facts.map((fact) => fact && html("span", { class: "chip" }, fact)),
      ),
    ),
  );
}

/** A player's resources. Kept dice, which come as "Name (face)", are told as one row.
 * @param {Mark[]} marks */
function markTexts(marks) {
  /** @type {Map<string, string[]>} */
  const pools = new Map();
  const counts = marks.flatMap(({ name, count }) => {
    const [, pool, face] = name.match(/^(.*) \((\d)\)$/) ?? [];
    if (!pool) return capitalised(markText(name, count));
    pools.set(pool, [...(pools.get(pool) ?? []), ...Array(count).fill(face)]);
    return [];
  });
  return [...counts, ...[...pools].map(([pool, faces]) => `${pool} ${faces.sort().join(" ")}`)];
}

/** @param {Scene} scene @param {number} [rounds] */
function clock({ round, phase, active }, rounds) {
  const heading = round ? `Round ${round}${rounds ? ` of ${rounds}` : ""}` : "Before the battle";
  const steps = PHASES.includes(phase) ? PHASES : [phase === "over" ? "finished" : phase];
  const step = (/** @type {string} */ name) =>
    html(
      "li",
      { "aria-current": (name === phase || steps.length === 1) && "step" },
      capitalised(name),
    );
  return html(
    "div",
    { class: `clock side-${active}` },
    html("h3", {}, heading),
    html("ol", {}, steps.map(step)),
  );
}

/** @param {Scene} scene */
function twistLine({ twist }) {
  if (!twist) return html("p", { class: "twist" });
  const explain = () => dialog(`Twist: ${twist.name}`, html("p", {}, twist.text));
  const attributes = { class: "twist", type: "button", title: twist.text, onclick: explain };
  return html("button", attributes, html("strong", {}, twist.name), ` ${twist.text}`);
}
