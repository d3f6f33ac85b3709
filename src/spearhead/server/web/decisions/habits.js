/** Answers that a player has given once, and is spared giving again. */

import { sharesDevice } from "../battle/hand.js";
import { interrupts } from "../battle/preferences.js";

/** @import { Decision, Routine, View } from "../protocol.js" */

/**
 * The commands that a decision breaks in to offer, if passing may stand for the whole round. It may
 * not on a shared screen, where not stopping would betray the hand, nor after the player's own
 * roll, which is a new question each time.
 * @param {View} view @param {Decision} decision
 */
export function keepableCommands(view, decision) {
  if (decision.kind !== "ability" || !decision.optional || sharesDevice(view)) return [];
  const actor = view.units.find(({ key }) => key === decision.ability?.unit);
  if (!interrupts(view, decision) || actor?.side === view.side) return [];
  const held = view.hand.map((card) => card.command.key);
  const offered = [
    ...new Map(decision.options.map(({ ability }) => [ability.key, ability])).values(),
  ];
  return offered.every(({ key }) => held.includes(key)) ? offered : [];
}

/** A unit's place on the table, and what it may count towards from there.
 * @param {View} view @param {Decision} decision */
function standing(view, decision) {
  if (decision.kind !== "one" || decision.topic !== "contest") return undefined;
  const models = view.units.find(({ key }) => key === decision.unit)?.models ?? [];
  const places = decision.options.map(({ key }) => key);
  return JSON.stringify([decision.unit, places, models.map(({ x, y }) => [x, y])]);
}

export class Habits {
  /** The round in which each command was passed on. @type {Map<string, number>} */
  #passed = new Map();
  /** @type {Map<string | undefined, unknown>} */ #counted = new Map();

  /** @param {View} view @param {Decision} decision @param {unknown} choice */
  learn(view, decision, choice) {
    const place = standing(view, decision);
    if (place) this.#counted.set(place, choice);
    if (choice !== "pass") return;
    for (const { key } of keepableCommands(view, decision)) this.#passed.set(key, view.round);
  }

  forget() {
    this.#passed.clear();
    this.#counted.clear();
  }

  /** @param {View} view @param {Decision} decision @returns {Routine | undefined} */
  answer(view, decision) {
    const commands = keepableCommands(view, decision);
    if (commands.length && commands.every(({ key }) => this.#passed.get(key) === view.round)) {
      const names = commands.map(({ name }) => name).join(" and ");
      return { choice: "pass", told: `You pass on ${names}, as earlier this round.` };
    }
    const choice = this.#counted.get(standing(view, decision));
    const place = decision.kind === "one" && decision.options.find(({ key }) => key === choice);
    if (!place) return undefined;
    const unit = view.units.find(({ key }) => key === decision.unit);
    return { choice, told: `${unit?.name} has not moved, and counts towards ${place.name} again.` };
  }
}
