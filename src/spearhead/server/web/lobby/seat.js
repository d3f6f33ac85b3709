/** One seat of a new battle: who plays it, and with which army. */

import { button, field, fill, html, select } from "../lib/dom.js";
import { armyCard, pickArmy } from "./army-cards.js";
import { listBox, OWN_LIST } from "./list-import.js";

/**
 * @import { Battlepack, Catalogue } from "../protocol.js"
 * @import { SeatChoice } from "./new-battle.js"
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
  const chosen = html("div", { class: "stack" });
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

  /** @param {string} id */
  function muster(id) {
    seat.army = id;
    const army = armies.find((it) => it.id === id);
    const change = () => pickArmy(armies, seat.army, side, choose);
    const rules = { href: `/study/army.html?army=${id}`, target: "_blank" };
    fill(
      chosen,
      army ? armyCard(army, side, change, { "aria-haspopup": "dialog" }) : listBox(seat),
      html("div", { class: "actions" }, [
        button(army ? "Change army" : "Pick a ready army", change, { class: "change" }),
        army && pack.matched_play && button("Use my own list", () => choose(OWN_LIST)),
        army && html("a", rules, "Read its rules"),
      ]),
    );
  }

  /** @param {string} id */
  function choose(id) {
    muster(id);
    /** @type {HTMLElement | null} */ (chosen.querySelector("textarea, .change"))?.focus();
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
    chosen,
  );
}
