/** One seat of a new battle: who plays it, and with which army. */

import { button, field, fill, html, select } from "../lib/dom.js";
import { armyCard, asArmy, pickArmy } from "./army-cards.js";
import { problemOrFetch } from "./data-fetch.js";
import { findings, listBox, OWN_LIST } from "./list-import.js";
import { LISTS_PAGE, listAddress, playableLists, savedList } from "./saved-lists.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @import { Army, Battlepack, Catalogue } from "../protocol.js"
 * @typedef {import("./new-battle.js").SeatChoice & {list?: string}} SeatChoice
 *   `list` is the saved list whose text is its `roster`.
 */

export const LONGEST_NAME = 200;

/** @type {Partial<SeatChoice>[]} */
const brought = [];

/** The next seats that are drawn take these armies, in order. @param {Partial<SeatChoice>} choice */
export function bringToSeat(choice) {
  brought.push(choice);
}

/**
 * The card changes `seat` as the player does.
 * @param {Catalogue} catalogue @param {Battlepack} pack @param {SeatChoice} seat @param {number} side
 */
export function seatCard(catalogue, pack, seat, side) {
  const armies = catalogue.armies.filter((army) => army.matched_play === pack.matched_play);
  if (catalogue.armies.some((army) => army.id === seat.army && !armies.includes(army)))
    [seat.army, seat.other] = [seat.other ?? "", seat.army];
  Object.assign(seat, brought.shift());
  const own = pack.matched_play && seat.army === OWN_LIST;
  if (!own && !armies.some(({ id }) => id === seat.army))
    seat.army = armies[side % armies.length]?.id ?? "";
  const name = html("input", {
    value: seat.name,
    maxlength: LONGEST_NAME,
    placeholder: "Optional",
  });
  name.addEventListener("input", () => {
    seat.name = name.value;
  });
  const nameField = field("Name", name);
  const levelText = html("p", { class: "muted" });

  /** @param {string} who */
  function seatPlayer(who) {
    seat.who = who;
    nameField.style.display = who === "here" ? "" : "none";
    levelText.textContent = catalogue.levels.find(({ id }) => id === who)?.text ?? "";
    levelText.hidden = !levelText.textContent;
  }

  /** @type {[string, string][]} */
  const computers = catalogue.levels.map(({ id, name }) => [id, `Computer: ${name}`]);
  const players = select(
    [["here", "On this device"], ["link", "A friend, by link"], ...computers],
    seat.who,
    seatPlayer,
  );
  seatPlayer(seat.who);
  return html(
    "div",
    { class: `seat stack side-${side}` },
    html("div", { class: "who" }, field("Player", players), nameField),
    levelText,
    armyChoice(armies, pack.matched_play, seat, side),
  );
}

/** A ready army or, in Matched Play, a saved or pasted list.
 * @param {Army[]} armies @param {boolean} takesLists @param {SeatChoice} seat @param {number} side */
function armyChoice(armies, takesLists, seat, side) {
  const element = html("div", { class: "stack" });
  const savedId = () => (seat.army === OWN_LIST ? seat.list : undefined);
  /** @param {string} href @param {string} label */
  const link = (href, label) => html("a", { href, target: "_blank" }, label);
  const cardOf = (/** @type {Army} */ army) =>
    armyCard(army, side, change, { "aria-haspopup": "dialog" });

  async function change() {
    const none = { lists: [], starters: [] };
    const { lists, starters } = takesLists ? await playableLists().catch(() => none) : none;
    const offered = [
      ...lists.filter(({ units }) => units.length).map((list) => asArmy(list)),
      ...armies,
      ...starters.map((list) => asArmy(list, `Starter lists of ${list.limit} points`)),
    ];
    pickArmy(offered, savedId() ?? seat.army, side, (id) =>
      choose(armies.some((army) => army.id === id) ? { army: id } : { army: OWN_LIST, list: id }),
    );
  }

  /** @param {Partial<SeatChoice>} choice */
  async function choose(choice) {
    if (seat.list || choice.list) seat.roster = undefined;
    Object.assign(seat, { list: undefined }, choice);
    await draw();
    /** @type {HTMLElement | null} */ (element.querySelector("textarea, .change"))?.focus();
  }

  /** @param {Child} face @param {Child} more */
  function show(face, more) {
    const pasting = seat.army === OWN_LIST && !seat.list;
    fill(element, face, [
      html(
        "div",
        { class: "actions" },
        [
          button(pasting ? "Pick an army" : "Change army", change, { class: "change" }),
          takesLists && !pasting && button("Paste a list", () => choose({ army: OWN_LIST })),
        ],
        more,
      ),
    ]);
  }

  async function draw() {
    const id = savedId();
    const army = armies.find((it) => it.id === seat.army);
    const build = takesLists && html("a", { href: LISTS_PAGE }, "Build a list");
    if (id) return drawSaved(id);
    if (!army) return show(listBox(seat), build);
    show(cardOf(army), [link(`/study/army.html?army=${army.id}`, "Read its rules"), build]);
  }

  /** The list is read afresh, since it may have been edited or deleted. @param {string} id */
  async function drawSaved(id) {
    try {
      const list = await savedList(id);
      if (savedId() !== id) return;
      seat.roster = list.text;
      const units = list.groups.flatMap((group) => group.units);
      const card = { ...list, limit: list.draft.limit, units: [] };
      const notes = [
        list.unplayable !== null && html("p", { class: "problem" }, list.unplayable),
        findings("Problems", list.problems),
        findings(
          "Abilities to apply by hand",
          list.manual.map(({ name }) => name),
        ),
      ];
      const edit = link(listAddress(id), list.starter ? "Edit a copy" : "Edit it");
      show([cardOf({ ...asArmy(card), units }), ...notes], edit);
    } catch (error) {
      if (savedId() !== id) return;
      seat.roster = undefined;
      show(problemOrFetch(error, draw), false);
    }
  }

  function comeBack() {
    if (!element.isConnected) document.removeEventListener("visibilitychange", comeBack);
    else if (!document.hidden && savedId()) draw();
  }

  document.addEventListener("visibilitychange", comeBack);
  draw();
  return element;
}
