/** Sends answers, and gives those that need no thought: forced, silenced or delegated ones. */

import { choreOf, diceAbility, interrupts, isMuted, preferences } from "../battle/preferences.js";
import { pause } from "../lib/timing.js";

/**
 * @import { Connection } from "../battle/connection.js"
 * @import { Decision, Offer, View } from "../protocol.js"
 */

export class Answers {
  /** A move or set-up that was drafted before its ability was declared.
   * @type {{offer: Offer, choice: unknown} | undefined} */ #drafted;
  /** The players whose set-up is left to the computer. @type {Set<number>} */
  #settingUp = new Set();
  /** Whether the rest of the terrain goes in the suggested layout. */
  #layingOut = false;

  /** @param {Connection} connection @param {() => void} changed The pending decision needs a new look. */
  constructor(connection, changed) {
    this.connection = connection;
    this.changed = changed;
  }

  /** @param {Decision} decision @param {unknown} choice @param {Offer} [offer] To declare first. */
  send(decision, choice, offer) {
    if (offer) this.#drafted = { offer, choice };
    return this.connection.ask("answer", { decision: decision.id, choice: offer?.key ?? choice });
  }

  /** @param {Decision} decision */
  setUpTheRest(decision) {
    this.#settingUp.add(decision.player);
    this.changed();
  }

  layOutTerrain() {
    this.#layingOut = true;
    this.changed();
  }

  undo() {
    this.#layingOut = false;
    this.#drafted = undefined;
    this.#settingUp.clear();
    return this.connection.ask("undo");
  }

  /** Answer a decision that the player need not see, or else give nothing.
   * @param {View} view @param {Decision} decision @returns {Promise<unknown> | undefined} */
  dispatch(view, decision) {
    return this.#routine(view, decision)?.then((choice) =>
      this.connection.ask("answer", { decision: decision.id, choice, automatic: true }),
    );
  }

  /** @param {View} view @param {Decision} decision @returns {Promise<unknown> | undefined} */
  #routine(view, decision) {
    if (decision.forced) return asIfThinking(view, decision.choice);
    if (this.#layingOut && decision.layout !== null) return Promise.resolve(decision.layout);
    const drafted = this.#drafted;
    if (decision.topic !== "reaction") this.#drafted = undefined;
    if (drafted?.offer.leads_to === decision.kind && drafted.offer.unit === decision.unit) {
      return Promise.resolve(drafted.choice);
    }
    if (isSilenced(view, decision))
      return asIfThinking(view, decision.kind === "many" ? [] : "pass");
    const chore = choreOf(decision);
    const delegated = view.guided ? chore : preferences.delegated.includes(chore);
    if (!delegated && (view.round || !this.#settingUp.has(decision.player))) return undefined;
    return this.connection.ask("suggest", { decision: decision.id }).then(({ choice }) => choice);
  }
}

/** @param {View} view @param {Decision} decision */
function isSilenced(view, decision) {
  const player = view.seats[decision.player];
  const meddler = diceAbility(decision);
  if (meddler) return isMuted(player, meddler);
  if (decision.kind !== "ability" || !decision.optional) return false;
  return (
    interrupts(view, decision) &&
    decision.options.every((offer) => !offer.core && isMuted(player, offer.ability))
  );
}

/** An instant answer would tell a distant opponent that there was nothing to think about.
 * @param {View} view @param {unknown} choice */
async function asIfThinking(view, choice) {
  const watched = view.seats.some((seat) => seat.kind === "link");
  if (watched) await pause(300 + Math.random() * 900);
  return choice;
}
