/** Sends answers, and gives those that need no thought: forced, routine, silenced or delegated ones. */

import { sharesDevice } from "../battle/hand.js";
import {
  choreOf,
  diceAbility,
  hasControls,
  interrupts,
  isMuted,
  preferences,
} from "../battle/preferences.js";
import { pause } from "../lib/timing.js";
import { Habits } from "./habits.js";

/**
 * @import { Connection } from "../battle/connection.js"
 * @import { Decision, Offer, View } from "../protocol.js"
 * @import { Errand } from "./errands.js"
 * @typedef {{choice: unknown, told?: string}} Answer
 */

/** The lesson's player attacks and goes first, so as to move soon. @type {Record<string, string>} */
const LESSON_OPENING = { role: "attacker", "first turn": "first" };

export class Answers {
  habits = new Habits();
  /** A move or set-up that was drafted before its ability was declared.
   * @type {{offer: Offer, choice: unknown} | undefined} */ #drafted;
  /** The players whose set-up is left to the computer. @type {Set<number>} */
  #settingUp = new Set();
  /** Whether the rest of the terrain goes in the suggested layout. */
  #layingOut = false;
  /** @type {Errand | undefined} */ #errand;
  /** Whether the errand's first answer is yet to be sent, which is where an undo returns to. */
  #fresh = false;

  /**
   * @param {Connection} connection @param {() => void} changed The pending decision needs a new look.
   * @param {(text: string) => void} tell Says what is being done for the player.
   */
  constructor(connection, changed, tell) {
    this.connection = connection;
    this.changed = changed;
    this.tell = tell;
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

  /** @param {Errand} errand */
  run(errand) {
    [this.#errand, this.#fresh] = [errand, true];
    this.changed();
  }

  get busy() {
    return this.#errand !== undefined;
  }

  stop() {
    this.#errand = undefined;
  }

  undo() {
    this.stop();
    this.#layingOut = false;
    this.#drafted = undefined;
    this.#settingUp.clear();
    this.habits.forget();
    return this.connection.ask("undo");
  }

  /** Answer a decision that the player need not see, or else give nothing.
   * @param {View} view @param {Decision} decision @returns {Promise<unknown> | undefined} */
  dispatch(view, decision) {
    if (this.#errand?.isOver(view, decision)) this.stop();
    const asked = this.#errand?.answer(decision);
    const automatic = !(asked && this.#fresh);
    if (asked) this.#fresh = false;
    /** @type {Promise<Answer> | undefined} */
    const answer = asked ?? this.#unasked(view, decision);
    return answer
      ?.then(({ choice, told }) => {
        if (told) this.tell(told);
        return this.connection.ask("answer", { decision: decision.id, choice, automatic });
      })
      .catch((error) => {
        this.stop();
        throw error;
      });
  }

  /** @param {View} view @param {Decision} decision @returns {Promise<Answer> | undefined} */
  #unasked(view, decision) {
    if (decision.forced) return asIfThinking(view, { choice: decision.choice });
    if (this.#layingOut && decision.layout !== null)
      return Promise.resolve({ choice: decision.layout });
    const drafted = this.#drafted;
    if (decision.topic !== "reaction") this.#drafted = undefined;
    if (drafted?.offer.leads_to === decision.kind && drafted.offer.unit === decision.unit) {
      return Promise.resolve(drafted);
    }
    if (isSilenced(view, decision))
      return asIfThinking(view, { choice: decision.kind === "many" ? [] : "pass" });
    const routine =
      preferences.skipRoutine && (routineOf(view, decision) ?? this.habits.answer(view, decision));
    if (routine) return asIfThinking(view, routine);
    const opening =
      view.guided && (!view.round || (view.round === 1 && view.phase === "start of round"));
    if (opening && decision.topic in LESSON_OPENING)
      return Promise.resolve({ choice: LESSON_OPENING[decision.topic] });
    const chore = choreOf(decision);
    const delegated = view.guided ? chore : preferences.delegated.includes(chore);
    if (!delegated && !opening && (view.round || !this.#settingUp.has(decision.player)))
      return undefined;
    // Deployment is worth the wait for Hard's advice. A chore in mid-battle is not.
    return this.connection.ask("suggest", { decision: decision.id, quick: view.round > 0 });
  }
}

/** Where a card might be played, only a hand without one has a routine answer: to give it in front
 * of a person would tell them so. The lesson leaves actions to the player, who is learning them.
 * @param {View} view @param {Decision} decision */
function routineOf(view, decision) {
  const watched = sharesDevice(view) || byLink(view);
  const passes = decision.routine?.choice === "pass";
  if (passes && preferences.stopForControls && hasControls(decision)) return null;
  if ((decision.veiled && watched) || (passes && sharesDevice(view) && view.hand.length))
    return null;
  return view.guided && decision.kind === "ability" && !passes ? null : decision.routine;
}

/** @param {View} view */
const byLink = (view) => view.seats.some((seat) => seat.kind === "link");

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
 * @param {View} view @param {Answer} answer */
async function asIfThinking(view, answer) {
  if (byLink(view)) await pause(300 + Math.random() * 900);
  return answer;
}
