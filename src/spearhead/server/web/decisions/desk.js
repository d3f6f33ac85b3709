/** The panel that puts the pending decision to the player, and sends their answer. */

import { Refusal } from "../battle/connection.js";
import { ruleLink } from "../battle/log.js";
import { choreBox, choreOf } from "../battle/preferences.js";
import { button, fill, html } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { messageOf } from "../lib/words.js";
import { chooseAbility } from "./abilities.js";
import { chooseMany, chooseOne } from "./options.js";
import { Placing } from "./placing.js";
import { choosePose } from "./pose.js";
import { primary, resolving } from "./prompt.js";
import { chooseTargets } from "./targets.js";

/**
 * @import { Board } from "../board/board.js"
 * @import { Touch } from "../board/gestures.js"
 * @import { Child } from "../lib/dom.js"
 * @import { Decision, View } from "../protocol.js"
 * @import { Clerk } from "./clerk.js"
 * @import { Context, Prompt } from "./prompt.js"
 */

const DOUBLE_CLICK_MS = 300;

export class Desk {
  element = html("section", { class: "desk", "aria-label": "What to do", tabindex: -1 });
  /** @type {Prompt | undefined} */ prompt;
  /** The keys that work now. @type {Record<string, (event: KeyboardEvent) => unknown>} */
  keys = {};
  #problem = html("p", { class: "problem", role: "alert" });
  #hint = html("div", { class: "hint", role: "status" });
  /** Counts prompts, so that a late reply to an earlier one is dropped. */
  #serial = 0;
  /** Whether the player took a suggestion, and so will want one for the rest of that ability. */
  #following = false;
  #laidAt = 0;

  /** @param {Board} board @param {Clerk} clerk */
  constructor(board, clerk) {
    this.board = board;
    this.clerk = clerk;
    // The second half of a double click must not answer the decision that the first brought up.
    const swallow = (/** @type {PointerEvent} */ event) => {
      const second = event.pointerType === "mouse" && event.detail > 1;
      if (second && event.timeStamp - this.#laidAt < DOUBLE_CLICK_MS) event.stopPropagation();
    };
    this.element.addEventListener("click", swallow, { capture: true });
  }

  /** Show something that is not a decision.
   * @param {string} state @param {string} title @param {Child} [body] @param {Child} [actions] */
  tell(state, title, body, actions) {
    this.#reset();
    this.#lay(state, title, body, actions);
  }

  /** @param {View} view @param {Decision} decision */
  put(view, decision) {
    this.#enter(view, decision, (context) => promptFor(context, decision));
    if (this.#following && decision.ability && decision.kind !== "ability") this.#suggest(decision);
    this.#following = false;
    scrollTo(0, 0);
  }

  /** Whether the prompt made use of a tap on the board. @param {Touch} touch */
  tap(touch) {
    const used = this.prompt?.tap?.(touch) ?? false;
    if (used) this.#dropHint();
    return used;
  }

  /** @param {Touch} touch */
  grab(touch) {
    const drag = this.prompt?.grab?.(touch);
    if (drag) this.#dropHint();
    return drag;
  }

  /** Once the player does something of their own, Enter must not take the suggestion. */
  #dropHint() {
    fill(this.#hint);
  }

  /** @param {unknown} error */
  complain(error) {
    if (error instanceof Refusal && error.stale) return;
    this.#refuse(messageOf(error), error instanceof Refusal ? error.rule : "");
  }

  /** @param {string} reason @param {string} [rule] */
  #refuse(reason, rule = "") {
    fill(this.#problem, reason && [`${reason} `, !reason.includes(rule) && ruleLink(rule)]);
  }

  #pressPrimary() {
    const first = this.element.querySelector(".hint .primary, footer .primary");
    if (first instanceof HTMLElement) first.click();
  }

  #reset() {
    this.#serial++;
    this.prompt = undefined;
    this.keys = { Enter: () => this.#pressPrimary() };
    this.board.clear();
    fill(this.#problem);
    fill(this.#hint);
  }

  /** @param {string} state @param {Child} title @param {Child} body @param {Child} actions */
  #lay(state, title, body, actions) {
    const focused = this.element.contains(document.activeElement);
    this.element.dataset.state = state;
    this.#laidAt = performance.now();
    fill(
      this.element,
      html("h2", { "aria-live": "polite" }, title),
      html("div", { class: "body stack", onclick: () => this.#dropHint() }, body),
      this.#problem,
      this.#hint,
      html("footer", { class: "actions" }, actions),
    );
    if (focused) this.element.focus({ preventScroll: true });
  }

  /** @param {View} view @param {Decision} decision @param {(context: Context) => Prompt} open */
  #enter(view, decision, open) {
    this.#reset();
    this.board.forecast(view.forecast.control);
    const context = this.#context(view, decision);
    const prompt = open(context);
    const { ability } = decision;
    const chore = choreOf(decision);
    const suggest = () => this.#suggest(decision);
    const delegate = () => this.clerk.setUpTheRest(decision);
    const body = [
      prompt.body,
      ability && resolving(ability),
      chore && choreBox(chore),
      !view.round && button("Set up the rest for me", delegate, { class: "quiet" }),
    ];
    const hintButton = button([icon("hint"), "Suggest"], suggest, { class: "suggest" });
    const who =
      view.yours.length > 1 && html("small", { class: "who" }, view.seats[decision.player].name);
    const title = [who, prompt.title ?? decision.prompt];
    this.#lay("deciding", title, body.flat(), [hintButton, prompt.actions].flat());
    Object.assign(this.element.dataset, { decision: decision.id, kind: decision.kind });
    this.prompt = prompt;
    this.keys.h = suggest;
    for (const [key, action] of Object.entries(prompt.keys ?? {})) {
      this.keys[key] = (event) => {
        this.#dropHint();
        action(event);
      };
    }
    return prompt;
  }

  /** @param {View} view @param {Decision} decision @returns {Context} */
  #context(view, decision) {
    const serial = this.#serial;
    const current = () => serial === this.#serial;
    /** @param {unknown} error */
    const failed = (error) => (current() ? void this.complain(error) : undefined);
    return {
      view,
      board: this.board,
      ask: async (type, fields) => {
        if (!current()) return undefined;
        const request = this.clerk.connection.ask(type, { decision: decision.id, ...fields });
        return request.then((reply) => (current() ? reply : undefined), failed);
      },
      answer: (choice, offer) => this.clerk.answer(decision, choice, offer).catch(failed),
      enter: (open) => this.#enter(view, decision, open),
      restart: () => this.put(view, decision),
      refuse: (reason, rule) => this.#refuse(reason, rule),
    };
  }

  /** @param {Decision} decision */
  async #suggest(decision) {
    const serial = this.#serial;
    fill(this.#hint, html("p", { class: "muted" }, "Thinking…"));
    try {
      const suggestion = await this.clerk.connection.ask("suggest", { decision: decision.id });
      if (serial !== this.#serial) return;
      const take = primary("Do that", () => {
        this.#following = true;
        this.clerk.answer(decision, suggestion.choice).catch((error) => this.complain(error));
      });
      fill(this.#hint, html("p", {}, suggestion.reason), take);
      this.prompt?.propose?.(suggestion);
    } catch (error) {
      if (serial !== this.#serial) return;
      fill(this.#hint);
      this.complain(error);
    }
  }
}

/** @param {Context} context @param {Decision} decision @returns {Prompt} */
function promptFor(context, decision) {
  if (decision.kind === "one") return chooseOne(context, decision);
  if (decision.kind === "many") return chooseMany(context, decision);
  if (decision.kind === "ability") return chooseAbility(context, decision);
  if (decision.kind === "targets") return chooseTargets(context, decision);
  if (decision.kind === "pose") return choosePose(context, decision);
  return new Placing(context, decision);
}
