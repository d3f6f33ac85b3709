/** Answers that a player has given once, and is spared giving again. */

import { sharesDevice } from "../battle/hand.js";

/** @import { Decision, Routine, View } from "../protocol.js" */

/**
 * The commands that are all that a decision offers, if a pass may stand for later ones too. It may
 * not on a shared screen, where not stopping would betray the hand, nor after the player's own
 * roll, which is a new question each time.
 * @param {View} view @param {Decision} decision
 */
function keepableCommands(view, decision) {
  if (decision.kind !== "ability" || !decision.optional || sharesDevice(view)) return [];
  const actor = view.units.find(({ key }) => key === decision.ability?.unit);
  if (actor?.side === view.side) return [];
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

/** A pass in the enemy's turn says nothing of one's own. @param {View} view @param {{key: string}} command */
const occasion = (view, { key }) => `${key} ${view.active}`;

export class Habits {
  /** The rounds in which each command was passed on. @type {Map<string, number[]>} */
  #passed = new Map();
  /** @type {Map<string | undefined, unknown>} */ #counted = new Map();

  /** @param {View} view @param {Decision} decision @param {unknown} choice */
  learn(view, decision, choice) {
    const place = standing(view, decision);
    if (place) this.#counted.set(place, choice);
    if (choice !== "pass") return;
    for (const command of keepableCommands(view, decision))
      this.#passed.set(occasion(view, command), [...this.#rounds(view, command), view.round]);
  }

  /** How long a pass would stand: for the turn the first time, and then for good.
   * @param {View} view @param {Decision} decision */
  span(view, decision) {
    const commands = keepableCommands(view, decision);
    if (!commands.length) return undefined;
    return commands.some((command) => this.#rounds(view, command).length) ? "battle" : "turn";
  }

  /** @param {View} view @param {{key: string}} command */
  #rounds(view, command) {
    return this.#passed.get(occasion(view, command)) ?? [];
  }

  forget() {
    this.#passed.clear();
    this.#counted.clear();
  }

  /** @param {View} view @param {Decision} decision @returns {Routine | undefined} */
  answer(view, decision) {
    const commands = keepableCommands(view, decision);
    if (
      commands.length &&
      commands
        .map((command) => this.#rounds(view, command))
        .every((rounds) => rounds.length > 1 || rounds.includes(view.round))
    ) {
      const names = commands.map(({ name }) => name).join(" and ");
      return { choice: "pass", told: `You pass on ${names}, as you did before.` };
    }
    const choice = this.#counted.get(standing(view, decision));
    const place = decision.kind === "one" && decision.options.find(({ key }) => key === choice);
    if (!place) return undefined;
    const unit = view.units.find(({ key }) => key === decision.unit);
    return { choice, told: `${unit?.name} has not moved, and counts towards ${place.name} again.` };
  }
}
