/** One seat of a new battle: who plays it, and with which army. */

import { call } from "../lib/api.js";
import { field, fill, html, select } from "../lib/dom.js";
import { notify } from "../lib/overlays.js";
import { listBox, OWN_LIST } from "./list-import.js";

/**
 * @import { Army, Battlepack, Catalogue } from "../protocol.js"
 * @import { SeatChoice } from "./new-battle.js"
 * @typedef {{units: {warscroll: string, models: number}[], warscrolls: {id: string, name: string,
 *   keywords: string[], weapons: {range: number | null}[]}[]}} Sheet
 */

export const LONGEST_NAME = 200;

/**
 * The card changes `seat` as the player does.
 * @param {Catalogue} catalogue @param {Battlepack} pack @param {SeatChoice} seat @param {number} side
 */
export function seatCard(catalogue, pack, seat, side) {
  const armies = catalogue.armies.filter((army) => army.matched_play === pack.matched_play);
  const pasted = pack.matched_play && seat.army === OWN_LIST;
  if (!pasted && !armies.some(({ id }) => id === seat.army))
    seat.army = armies[side % armies.length]?.id ?? "";
  const roster = html("small", { class: "roster" });
  const ownList = html("div");
  const name = html("input", {
    value: seat.name,
    maxlength: LONGEST_NAME,
    placeholder: "Optional",
  });
  name.addEventListener("input", () => {
    seat.name = name.value;
  });
  const nameField = field("Name", name);

  /** @param {string} who */
  function seatPlayer(who) {
    seat.who = who;
    nameField.style.display = who === "here" ? "" : "none";
  }

  /** @param {string} army */
  async function muster(army) {
    seat.army = army;
    fill(ownList, army === OWN_LIST && listBox(seat));
    if (army === OWN_LIST) return void fill(roster);
    /** @type {Sheet | undefined} */
    const sheet = await call(`armies/${army}`).catch(notify);
    if (sheet && seat.army === army)
      fill(
        roster,
        `${rosterText(sheet)}. `,
        html("a", { href: `/study/army.html?army=${army}`, target: "_blank" }, "Read its rules"),
      );
  }

  /** @type {[string, string][]} */
  const computers = catalogue.levels.map(({ id, name }) => [id, `Computer: ${name}`]);
  const players = select(
    [["here", "On this device"], ["link", "A friend, by link"], ...computers],
    seat.who,
    seatPlayer,
  );
  seatPlayer(seat.who);
  muster(seat.army);
  return html(
    "div",
    { class: `seat stack side-${side}` },
    html("div", { class: "who" }, field("Player", players), nameField),
    field("Army", armySelect(armies, seat.army, muster)),
    roster,
    ownList,
  );
}

/** @param {Army[]} armies @param {string} chosen @param {(army: string) => unknown} changed */
function armySelect(armies, chosen, changed) {
  const sorted = armies.toSorted((a, b) => (a.faction + a.name).localeCompare(b.faction + b.name));
  const groups = [...new Set(armies.map((army) => army.alliance))].sort().map((label) =>
    html(
      "optgroup",
      { label },
      sorted
        .filter((army) => army.alliance === label)
        .map(({ id, name, faction }) =>
          html("option", { value: id, selected: id === chosen }, `${faction}: ${name}`),
        ),
    ),
  );
  const own = html("option", { value: OWN_LIST, selected: chosen === OWN_LIST }, "Your own list…");
  return fill(select([], chosen, changed), groups, armies[0]?.matched_play && own);
}

/** @param {Sheet} sheet */
function rosterText({ units, warscrolls }) {
  const entries = units.map(({ warscroll, models }) => {
    const name = warscrolls.find(({ id }) => id === warscroll)?.name;
    return models > 1 ? `${models}\u00a0${name}` : name;
  });
  return entries.join(", ");
}
