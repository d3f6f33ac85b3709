/** A unit's warscroll, as it stands now. */

import { markText } from "../board/scenery.js";
import { badge } from "../board/tokens.js";
import { html } from "../lib/dom.js";
import { capitalised, counted, inches } from "../lib/words.js";

/**
 * @import { Figure } from "../board/scene.js"
 * @import { Ability, Effect, Unit, Weapon } from "../protocol.js"
 */

/** @param {Unit} unit */
export function condition({ on_table, status, models, size, damage, in_combat, did }) {
  if (!on_table) return capitalised(status);
  const raised = models.map(({ elevation }) => elevation).filter(Boolean);
  const facts = [
    size > 1 && `${models.length} of ${size} models`,
    damage && `${damage} damage`,
    raised.length && `${counted(raised.length, "model")} ${inches(Math.max(...raised))} up`,
    in_combat.length && "in combat",
    ...did,
  ];
  return capitalised(facts.filter(Boolean).join(", ") || "unharmed");
}

/** @param {Unit} unit @param {Figure | undefined} figure */
export function warscroll(unit, figure) {
  const { move, health, save, control, ward } = unit;
  const stats = {
    Move: move && move !== "-" ? `${move}"` : "–",
    Health: health,
    Save: save ? `${save}+` : "–",
    Control: control,
    ...(ward && { Ward: `${ward}+` }),
  };
  return [
    html("h3", { class: "unit-tag" }, badge(figure), unit.name),
    html(
      "small",
      {},
      [condition(unit), unit.general && "General", ...unit.keywords].filter(Boolean).join(" · "),
    ),
    html(
      "dl",
      { class: "stats" },
      Object.entries(stats).map(([name, value]) =>
        html("div", {}, html("dt", {}, name), html("dd", {}, value)),
      ),
    ),
    unit.changes.map(({ stat, text, source }) =>
      html("small", {}, `${capitalised(stat)}: ${text} (${source})`),
    ),
    unit.marks.map(({ name, count }) => html("p", { class: "effect" }, markText(name, count))),
    unit.effects.map(effectText),
    weaponTable(unit.weapons),
    unit.abilities.map(abilityText),
  ].flat();
}

/** @param {Weapon[]} weapons */
function weaponTable(weapons) {
  const rows = weapons.map(({ name, range, attacks, hit, wound, rend, damage, abilities }) =>
    html(
      "tr",
      {},
      html(
        "td",
        {},
        name,
        html("small", {}, [range ? `Range ${range}"` : "Melee", ...abilities].join(", ")),
      ),
      [attacks, `${hit}+`, `${wound}+`, rend || "–", damage].map((cell) => html("td", {}, cell)),
    ),
  );
  const headings = ["Weapon", "Attacks", "Hit", "Wound", "Rend", "Damage"];
  const heading = html(
    "tr",
    {},
    headings.map((name) => html("th", {}, name)),
  );
  return rows.length > 0 && html("table", { class: "figures" }, heading, rows);
}

/** @param {Ability} ability */
export const abilityText = ({ name, timing, text }) =>
  html(
    "p",
    { class: "ability" },
    html("b", {}, name),
    html("small", {}, ` ${timing}`),
    html("br"),
    text,
  );

/** @param {Effect} effect */
export const effectText = ({ name, lasts, text }) =>
  html(
    "p",
    { class: "effect" },
    html("b", {}, name),
    html("small", {}, ` ${lasts}`),
    html("br"),
    text,
  );
