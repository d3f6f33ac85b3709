/** Whole units, with switches for their circumstances and for their armies' effects. */

import { call } from "../../lib/api.js";
import { checkbox, field, fill, html, select } from "../../lib/dom.js";
import { row, switches } from "./form.js";

/**
 * @import { Child } from "../../lib/dom.js"
 * @import { Fields } from "./form.js"
 * @typedef {{key: string, name: string, models: number, health: number,
 *   fights: boolean, shoots: boolean}} Unit
 * @typedef {{name: string, faction: string, units: Unit[], regiment_ability: string[],
 *   enhancement: string[]}} Army
 * @typedef {{key: string, name: string, text: string}} Effect
 */

const ROUNDS = 4;

/** @param {Fields} fields */
const effectsOf = (fields) => fields.values.effects?.split(" ") ?? [];

/** @param {string[]} names @returns {[string, string][]} */
const orNone = (names) => ["", ...names].map((name) => [name, name || "None"]);

export class WholeUnits {
  /** @type {import("./comparison.js").Kind["example"]} */
  example = {
    attackers: [
      { unit: "vigilant-brotherhood/liberators" },
      { unit: "vigilant-brotherhood/prosecutors", charged: "1" },
    ],
    target: { unit: "gnawfeast-clawpack/clanrats" },
  };
  /** @type {Map<Fields, HTMLElement>} */ #effectLists = new Map();
  /** @type {Map<Fields, {attacker_effects: Effect[], defender_effects: Effect[]}>} */
  #offers = new Map();

  /** @param {Army[]} armies */
  constructor(armies) {
    this.armies = armies.toSorted((a, b) => a.faction.localeCompare(b.faction));
  }

  /** @param {Fields} fields */
  attacker(fields) {
    return this.#side(fields, (unit) => [
      unit.fights && unit.shoots && fields.check("shooting", "Shooting"),
      fields.check("charged", "Charged"),
      fields.check("moved", "Moved"),
    ]);
  }

  /** @param {Fields} fields */
  target(fields) {
    const checks = () => [fields.check("cover", "In cover"), fields.check("charged", "Charged")];
    return this.#side(fields, checks, () => fields.number("round", "Battle round", 1, ROUNDS));
  }

  /** @param {Fields} fields */
  nameOf(fields) {
    return this.#find(fields)?.unit.name ?? "";
  }

  /** @param {Fields} attacker @param {Fields} target */
  async ask(attacker, target) {
    const { cover, round } = target.values;
    const shooting = attacker.values.shooting ?? this.#find(attacker)?.unit.fights === false;
    /** @param {Fields} fields */
    const side = (fields) => ({ ...fields.values, effects: effectsOf(fields) });
    const body = { attacker: side(attacker), defender: side(target), shooting, cover, round };
    const answer = await call("study/odds/duel", { body });
    this.#offers.set(attacker, answer);
    return answer;
  }

  /** @param {Fields[]} attackers @param {Fields} target */
  answered(attackers, target) {
    for (const each of attackers) this.#offer(each, this.#offers.get(each)?.attacker_effects ?? []);
    const theirs = attackers.flatMap((each) => this.#offers.get(each)?.defender_effects ?? []);
    this.#offer(target, [...new Map(theirs.map((effect) => [effect.key, effect])).values()]);
  }

  /** @param {Fields} fields */
  #find(fields) {
    const all = this.armies.flatMap((army) => army.units.map((unit) => ({ army, unit })));
    return all.find(({ unit }) => unit.key === fields.values.unit);
  }

  /** @param {Fields} fields @param {(unit: Unit) => Child[]} checks @param {() => Child} [more] */
  #side(fields, checks, more) {
    const element = html("div", { class: "stack" });
    /** @param {string} unit @param {number} picker Which of the two had the focus. */
    const pick = (unit, picker) => {
      fields.values = { unit };
      draw();
      element.querySelectorAll("select")[picker].focus();
      fields.changed();
    };
    const draw = () => {
      const found = this.#find(fields);
      fill(
        element,
        row(this.#pickers(found, pick)),
        found && switches(...checks(found.unit)),
        found && this.#details(fields, found, more?.()),
      );
    };
    draw();
    return element;
  }

  /** @param {{army: Army, unit: Unit} | undefined} found
   * @param {(unit: string, picker: number) => void} pick */
  #pickers(found, pick) {
    const factions = [...new Set(this.armies.map(({ faction }) => faction))];
    /** @param {Army} army */
    const option = (army) =>
      html("option", { value: army.units[0].key, selected: army === found?.army }, army.name);
    const groups = factions.map((label) =>
      html("optgroup", { label }, this.armies.filter((a) => a.faction === label).map(option)),
    );
    const armies = html("select", {}, !found && html("option", { value: "" }, "Choose"), groups);
    armies.addEventListener("change", () => pick(armies.value, 0));
    /** @type {[string, string][]} */
    const units = (found?.army.units ?? []).map(({ key, name, models }) => [
      key,
      models > 1 ? `${name} (${models})` : name,
    ]);
    const picker = select(units, found?.unit.key ?? "", (key) => pick(key, 1));
    return [field("Army", armies), field("Unit", picker)];
  }

  /** @param {Fields} fields @param {{army: Army, unit: Unit}} found @param {Child} more */
  #details(fields, { army, unit }, more) {
    const effects = html("div", { class: "stack" });
    this.#effectLists.set(fields, effects);
    const used = ["models", "damage", "round", "regiment_ability", "enhancement", "effects"];
    return html(
      "details",
      { open: used.some((name) => name in fields.values) },
      html("summary", {}, "Casualties, enhancements and effects"),
      html("div", { class: "stack" }, [
        row(
          fields.number("models", "Models left", unit.models, 1),
          fields.number("damage", "Damage taken", 0, unit.health - 1),
          more,
        ),
        row(
          fields.choice("regiment_ability", "Regiment ability", orNone(army.regiment_ability)),
          fields.choice("enhancement", "Enhancement", orNone(army.enhancement)),
        ),
        effects,
      ]),
    );
  }

  /** A list that has not changed is left alone, so that it keeps the focus.
   * @param {Fields} fields @param {Effect[]} effects */
  #offer(fields, effects) {
    const list = this.#effectLists.get(fields);
    const keys = effects.map(({ key }) => key).join(" ");
    if (!list || list.dataset.keys === keys) return;
    list.dataset.keys = keys;
    const boxes = effects.map(({ key, name, text }) =>
      checkbox([name, html("small", {}, ` ${text}`)], effectsOf(fields).includes(key), (on) => {
        const others = effectsOf(fields).filter((each) => each !== key);
        fields.put("effects", (on ? [...others, key] : others).join(" "));
      }),
    );
    fill(list, boxes);
  }
}
