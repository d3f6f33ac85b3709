/** The story of the battle, with every die. */

import { numberOf } from "../board/scene.js";
import { classes, html } from "../lib/dom.js";
import { capitalised, signed } from "../lib/words.js";

/** @import { BattleEvent, Rolled } from "../protocol.js" */

/** @param {string} rule */
export function ruleLink(rule) {
  const href = `/study/reference.html?q=${encodeURIComponent(rule)}`;
  return rule && html("a", { class: "rule", href, target: "_blank" }, rule);
}

/** A roll's dice, what they needed, and each modifier with its source. @param {Rolled} roll */
export function rollOf(roll) {
  const { faces, needs, floor, modifier, modifiers, batch, result } = roll;
  const judged = batch && needs !== null;
  // The server says how many passed, and those are always the highest.
  const shown = judged ? faces.toSorted((a, b) => b - a) : faces;
  const dice = shown.map((face, index) =>
    html("span", { class: classes("die", judged && index >= result && "failed") }, face),
  );
  const capped = modifier !== modifiers.reduce((sum, [, value]) => sum + value, 0);
  const notes = [
    ...modifiers.map(([source, value]) => `${signed(value)} ${source}`),
    capped && `capped at ${signed(modifier)}`,
    floor > 2 && `unmodified ${floor}+ only`,
  ].filter(Boolean);
  const total = !batch && (faces.length > 1 || faces[0] !== result) && `= ${result}`;
  const name = roll.name === "ability" ? "Roll" : capitalised(roll.name);
  return html(
    "div",
    { class: "roll" },
    html(
      "span",
      {},
      html("b", {}, name, needs !== null && ` ${needs}+`),
      ` ${(roll.unit ?? roll.player).name} `,
      ruleLink(roll.rule),
    ),
    html(
      "span",
      { class: "dice" },
      dice,
      html("b", {}, judged ? `${result} of ${faces.length}` : total),
    ),
    notes.length > 0 && html("small", {}, notes.join(", ")),
  );
}

export class Log {
  #story = html("div");
  element = html(
    "div",
    { class: "log", role: "log", "aria-live": "off", tabindex: 0 },
    this.#story,
  );
  /** One for each event so far, where it has a line. @type {(HTMLElement | undefined)[]} */
  #lines = [];

  get length() {
    return this.#lines.length;
  }

  /** @param {BattleEvent} event */
  add(event) {
    const line = event.text ? lineOf(event) : undefined;
    const last = this.#lines.at(-1);
    if (line && last && event.type === "Slain" && last.textContent === event.text) {
      // The stylesheet shows only the last of a run of casualties, with its count.
      line.dataset.times = String(Number(last.dataset.times ?? 1) + 1);
    }
    this.#lines.push(line);
    if (line) this.#story.append(line);
  }

  /** Keep only the first events. @param {number} count */
  cut(count) {
    for (const line of this.#lines.splice(count)) line?.remove();
  }
}

/** @param {BattleEvent} event */
function lineOf(event) {
  if (event.type === "Rolled") return rollOf(event);
  const side = event.type === "PhaseBegan" ? event.active : event.type === "Scored" && event.side;
  const style = classes(event.type.toLowerCase(), side && `side-${numberOf(side)}`);
  return html("p", { class: style }, event.text);
}
