/** A warscroll on an army's sheet. */

import { html } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";

/** @import { SheetEntry, Warscroll, Weapon } from "../protocol.js" */

const HEADINGS = ["Weapon", "Attacks", "Hit", "Wound", "Rend", "Damage"];

/** @param {number | null} needs */
const roll = (needs) => (needs ? `${needs}+` : "–");

/** @param {Warscroll} warscroll @param {SheetEntry[]} army */
export function unitPanel(
  { id, name, move, health, save, control, ward, keywords, weapons },
  army,
) {
  const entries = army.filter((entry) => entry.warscroll === id);
  const stats = {
    Move: move === "-" ? "–" : `${move}"`,
    Health: health,
    Save: roll(save),
    Control: control,
    ...(ward && { Ward: roll(ward) }),
  };
  const figures = Object.entries(stats).map(([stat, value]) =>
    html("span", {}, html("small", {}, `${stat} `), html("b", {}, value)),
  );
  const heading = html("tr", {}, ...HEADINGS.map((text) => html("th", {}, text)));
  return html(
    "section",
    { class: "panel stack unit" },
    html(
      "div",
      {},
      html("h2", { class: "minor" }, name),
      html("small", {}, summary(entries, keywords)),
    ),
    html("p", { class: "characteristics" }, figures),
    weapons.length > 0 && html("table", {}, heading, ...weapons.map((w) => weaponRow(w, entries))),
  );
}

/** @param {SheetEntry[]} entries @param {string[]} keywords */
function summary(entries, keywords) {
  const [{ models, general }] = entries;
  const sizes = [...new Set(entries.map((entry) => entry.models))].join(" and ");
  const size =
    entries.length > 1 ? `${entries.length} units of ${sizes}` : counted(models, "model");
  return [general && "General", size, keywords.join(", ")].filter(Boolean).join(" · ");
}

/** @param {Weapon} weapon @param {SheetEntry[]} entries */
function weaponRow({ name, range, attacks, hit, wound, rend, damage, abilities }, entries) {
  const carriers = entries.map(({ loadout, models }) => loadout?.[name] ?? models);
  const some = entries.some(({ models }, place) => carriers[place] < models);
  const notes = [
    range && `Range ${range}"`,
    some && `Carried by ${[...new Set(carriers)].join(" and ")}`,
    ...abilities,
  ];
  const cells = [attacks, roll(hit), roll(wound), rend || "–", damage ?? "–"];
  return html(
    "tr",
    {},
    html("td", {}, name, html("small", {}, notes.filter(Boolean).join(", "))),
    cells.map((cell) => html("td", {}, cell)),
  );
}
