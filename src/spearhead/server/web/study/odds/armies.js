/** The armies to pick units from. Pasted lists are kept after the address's `#`, so they are shared. */

import { call } from "../../lib/api.js";
import { button, html } from "../../lib/dom.js";
import { notify } from "../../lib/overlays.js";
import { messageOf } from "../../lib/words.js";
import { listBox, OWN_LIST } from "../../lobby/list-import.js";

/**
 * @import { ArmyUnits } from "../protocol.js"
 * @typedef {ArmyUnits & {list?: string}} Army
 */

export class Armies {
  /** @param {Army[]} armies */
  constructor(armies) {
    this.all = armies.toSorted((a, b) => groupOf(a).localeCompare(groupOf(b)));
  }

  static async load() {
    const armies = new Armies((await call("study/units")).armies);
    for (const list of new URLSearchParams(location.hash.slice(1)).getAll("list")) {
      await armies.#read(list).catch((error) => notify(messageOf(error)));
    }
    return armies;
  }

  /** @param {string | undefined} key */
  find(key) {
    const all = this.all.flatMap((army) => army.units.map((unit) => ({ army, unit })));
    return all.find(({ unit }) => unit.key === key);
  }

  /** Each option's value is its army's first unit, or else `OWN_LIST`. @param {Army} [chosen] */
  options(chosen) {
    /** @param {Army} army */
    const option = (army) =>
      html("option", { value: army.units[0].key, selected: army === chosen }, army.name);
    const groups = [...new Set(this.all.map(groupOf))].map((label) =>
      html("optgroup", { label }, this.all.filter((army) => groupOf(army) === label).map(option)),
    );
    return [
      !chosen && html("option", { value: "" }, "Choose"),
      html("option", { value: OWN_LIST }, "Paste your own list…"),
      ...groups,
    ];
  }

  /** @param {{roster?: string}} holder @param {(army: Army) => void} added */
  pasting(holder, added) {
    const use = async () => {
      try {
        const army = await this.#read(holder.roster ?? "");
        const lists = this.all.flatMap(({ list }) => (list ? [["list", list]] : []));
        history.replaceState(null, "", `#${new URLSearchParams(lists)}`);
        added(army);
      } catch (error) {
        notify(messageOf(error));
      }
    };
    const offer = () => button("Use this list", use, { class: "primary" });
    return listBox(holder, ({ unplayable }) => unplayable === null && offer());
  }

  /** @param {string} list */
  async #read(list) {
    /** @type {Army} */
    const army = { ...(await call("study/units", { body: { text: list } })), list };
    const known = this.find(army.units[0].key);
    if (known) return known.army;
    const pasted = this.all.filter((each) => each.list);
    if (pasted.some(({ name }) => name === army.name)) army.name += ` ${pasted.length + 1}`;
    this.all.splice(pasted.length, 0, army);
    return army;
  }
}

/** @param {Army} army */
function groupOf({ list, game, faction }) {
  if (list) return "Your lists";
  return game === "Spearhead" ? `Spearhead: ${faction}` : game;
}
