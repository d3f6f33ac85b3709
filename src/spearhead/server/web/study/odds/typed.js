/** A weapon and a target that the player types in. */

import { call } from "../../lib/api.js";
import { row, switches } from "./form.js";

/** @import { Kind } from "./comparison.js" */

/** The server says what is wrong with one of these if it is left empty. */
const REQUIRED = { attacks: "", hit: "", wound: "", damage: "" };

/** @param {import("./form.js").Fields} fields @param {string} roll */
const reroll = (fields, roll) =>
  fields.choice(`reroll_${roll}s`, `Re-roll ${roll}s`, [
    ["", "None"],
    ["ones", "Rolls of 1"],
    ["failed", "Failed rolls"],
  ]);

/** @type {Kind} */
export const TYPED = {
  example: {
    attackers: [{ models: "5", attacks: "2", hit: "3+", wound: "3+", rend: "1", damage: "D3" }],
    target: { save: "4+", health: "2", target_models: "5" },
  },

  attacker: (fields) => [
    row(
      fields.text("models", "Models", "1"),
      fields.text("attacks", "Attacks"),
      fields.text("hit", "Hit"),
      fields.text("wound", "Wound"),
      fields.text("rend", "Rend", "-"),
      fields.text("damage", "Damage"),
    ),
    fields.text("abilities", "Weapon abilities", "Crit (Mortal), Anti-Infantry (+1 Rend)"),
    row(
      fields.text("hit_mod", "To hit", "+0"),
      fields.text("wound_mod", "To wound", "+0"),
      fields.text("crit_on", "Critical on", "6"),
    ),
    row(reroll(fields, "hit"), reroll(fields, "wound")),
    switches(fields.check("charged", "Charged")),
  ],

  target: (fields) => [
    row(
      fields.text("target_models", "Models", "-"),
      fields.text("health", "Health", "1"),
      fields.text("save", "Save", "-"),
      fields.text("save_mod", "To save", "+0"),
      fields.text("ward", "Ward", "-"),
    ),
    row(reroll(fields, "save"), reroll(fields, "ward")),
    fields.text("keywords", "Keywords, for Anti abilities", "Infantry, Hero, Charge"),
  ],

  nameOf: () => "",

  ask(attacker, target) {
    const { abilities, keywords, ...rest } = { ...attacker.values, ...target.values };
    const lists = { abilities: abilities?.split(","), keywords: keywords?.split(",") };
    return call("study/odds/typed", { body: { ...REQUIRED, ...rest, ...lists } });
  },
};
