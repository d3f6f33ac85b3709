/** Finding armies by their words, and grouping them. */

/** @import { Army } from "../protocol.js" */

const ALLIANCES = ["Order", "Chaos", "Death", "Destruction"];

/** Its units, with alike ones told once. @param {Pick<Army, "units">} army */
export function unitsText({ units }) {
  const names = units.map(({ name, models }) => (models > 1 ? `${models}\u00a0${name}` : name));
  const told = [...new Set(names)].map((name) => {
    const times = names.filter((other) => other === name).length;
    return times > 1 ? `${name}\u00a0×${times}` : name;
  });
  return told.join(" · ");
}

/** The armies that have every word of a search, under each alliance that has any.
 * @param {Army[]} armies @param {string} search @returns {[alliance: string, armies: Army[]][]} */
export function byAlliance(armies, search) {
  const found = armies
    .filter((army) => {
      const text = plain([army.name, army.faction, army.alliance, unitsText(army)].join(" "));
      return search.split(/\s+/).every((word) => text.includes(plain(word)));
    })
    .sort((a, b) => a.faction.localeCompare(b.faction) || a.name.localeCompare(b.name));
  return [...new Set([...ALLIANCES, ...found.map((army) => army.alliance)])]
    .filter((alliance) => found.some((army) => army.alliance === alliance))
    .map((alliance) => [alliance, found.filter((army) => army.alliance === alliance)]);
}

/** Phones type curly apostrophes. @param {string} text */
const plain = (text) => text.toLowerCase().replace(/['’-]/g, "");
