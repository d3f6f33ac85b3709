/** A player's own modifiers to a unit. The address holds each as `kind~value~weapon`. */

import { button, fill, html, select } from "../../lib/dom.js";
import { signed } from "../../lib/words.js";

/**
 * @import { Fields } from "./form.js"
 * @typedef {{kind: string, value: string, weapon?: string}} Modifier
 * @typedef {[key: string, label: string][]} Menu
 */

/** @param {string} kind @param {string} what @param {number[]} amounts @returns {Menu} */
const added = (kind, what, amounts) => amounts.map((n) => [`${kind}~${n}`, `${signed(n)} ${what}`]);

/** @param {string} roll @returns {Menu} */
const rerolls = (roll) => [
  [`reroll_${roll}s~ones`, `Re-roll ${roll} rolls of 1`],
  [`reroll_${roll}s~failed`, `Re-roll failed ${roll} rolls`],
];

/** @param {string} kind @param {string[]} values @param {(value: string) => string} label
 * @returns {Menu} */
const oneOf = (kind, values, label) => values.map((value) => [`${kind}~${value}`, label(value)]);

const CRITS = ["2 Hits", "3 Hits", "D3 Hits", "D6 Hits", "Auto-wound", "Mortal"];

export const FOR_ATTACKERS = [
  ...added("hit", "to hit", [1, -1]),
  ...added("wound", "to wound", [1, -1]),
  ...added("rend", "Rend", [1, 2, -1]),
  ...added("attacks", "Attacks", [1, 2, 3, -1]),
  ...added("damage", "Damage", [1, 2, -1]),
  ...oneOf("ability", [...CRITS.map((crit) => `Crit (${crit})`), "Charge (+1 Damage)"], String),
  ...oneOf("crit_on", ["5", "4"], (roll) => `Critical hits on ${roll}+`),
  ...rerolls("hit"),
  ...rerolls("wound"),
];

export const FOR_TARGETS = [
  ...added("save", "to save", [1, 2, -1]),
  ...oneOf("ward", ["6", "5", "4", "3"], (roll) => `Ward (${roll}+)`),
  ...rerolls("save"),
  ...rerolls("ward"),
];

/** @param {string | undefined} text @returns {Modifier[]} */
export const readModifiers = (text) =>
  (text?.split("|") ?? []).map((each) => {
    const [kind, value = "", weapon] = each.split("~");
    return { kind, value, weapon };
  });

/** @param {Modifier[]} modifiers */
export const writeModifiers = (modifiers) =>
  modifiers
    .map(({ kind, value, weapon }) => [kind, value, weapon].filter(Boolean).join("~"))
    .join("|");

/** @param {Fields} fields @param {Menu} menu @param {string[]} weapons Those that one can be for. */
export function modifierList(fields, menu, weapons) {
  const modifiers = readModifiers(fields.values.modifiers);
  const rows = html("div", { class: "stack" });
  const save = () => fields.put("modifiers", writeModifiers(modifiers));
  const redraw = () => fill(rows, modifiers.map(line));

  /** @param {Modifier} modifier */
  function line(modifier) {
    const key = `${modifier.kind}~${modifier.value}`;
    const label = new Map(menu).get(key) ?? `${modifier.kind} ${modifier.value}`;
    /** @type {Menu} */
    const arms = ["", ...weapons].map((name) => [name, name || "Every weapon"]);
    const aim = (/** @type {string} */ weapon) => {
      modifier.weapon = weapon || undefined;
      save();
    };
    const remove = () => {
      modifiers.splice(modifiers.indexOf(modifier), 1);
      redraw();
      save();
    };
    return html("div", { class: "modifier" }, [
      html("span", {}, label),
      weapons.length > 0 &&
        select(arms, modifier.weapon ?? "", aim, { "aria-label": `Weapon for ${label}` }),
      button("✕", remove, { class: "quiet", "aria-label": `Remove ${label}` }),
    ]);
  }

  const add = (/** @type {string} */ key) => {
    modifiers.push(...readModifiers(key));
    adder.value = "";
    redraw();
    save();
  };
  const adder = select([["", "Add your own modifier…"], ...menu], "", add, {
    "aria-label": "Add your own modifier",
  });
  redraw();
  return [rows, adder];
}
