/** The form that sets up a battle. It remembers what was last played. */

import { PlanPicker } from "../battleplans/picker.js";
import { SetUpRemarks } from "../battleplans/remarks.js";
import { call } from "../lib/api.js";
import { button, checkbox, field, fill, html, select } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { takeSeat } from "../lib/tickets.js";
import { messageOf } from "../lib/words.js";
import { OWN_LIST } from "./list-import.js";
import { seatCard } from "./seat.js";

/**
 * @import { Catalogue, OwnBattleplan } from "../protocol.js"
 * @typedef {{army: string, who: string, name: string, roster?: string, other?: string}} SeatChoice
 *   `who` is "here", "link" or a level. `other` is its army in the other kind of battlepack.
 */

/** The last set-up, less whatever the server no longer offers. @param {Catalogue} catalogue */
function lastSetUp({ levels }) {
  const level = (levels.find(({ name }) => name === "Normal") ?? levels[0]).id;
  /** @param {string} army @param {string} who @returns {SeatChoice} */
  const seat = (army, who) => ({ army, who, name: "" });
  const setUp = recall("set-up", {
    battlepack: "fire-and-jade",
    battleplan: "",
    /** @type {OwnBattleplan | null} */ own: null,
    keep_changed: false,
    doubles: false,
    practice: false,
    /** @type {string[]} */ modules: [],
    sides: [
      [seat("vigilant-brotherhood", "here"), seat("castelite-company", level)],
      [seat("gnawfeast-clawpack", level), seat("bloodbound-gore-pilgrims", level)],
    ],
  });
  for (const chosen of setUp.sides.flat()) {
    if (!["here", "link", ...levels.map(({ id }) => id)].includes(chosen.who)) chosen.who = level;
  }
  return setUp;
}

/** @param {Catalogue} catalogue */
export function newBattleForm(catalogue) {
  const setUp = lastSetUp(catalogue);
  const { battlepacks } = catalogue;
  const pack = () => battlepacks.find(({ id }) => id === setUp.battlepack) ?? battlepacks[0];
  const seated = () =>
    setUp.sides.map((side) => side.slice(0, setUp.doubles && pack().doubles ? 2 : 1));
  const problem = html("p", { class: "problem", role: "alert" });
  const seats = html("div", { class: "seats" });
  const extras = html("div", { class: "extras" });
  const about = html("small");
  const houseRules = html("div", { class: "extras" });
  const packs = select(
    battlepacks.map(({ id, name }) => [id, name]),
    pack().id,
    choosePack,
  );
  const plans = new PlanPicker(setUp, review, choosePack);
  const remarks = new SetUpRemarks(setUp, request, (found) => plans.fit(found));

  function review() {
    const extra = setUp.modules.filter((id) => pack().modules.includes(id));
    const chosen = [pack().id, ...(setUp.doubles && pack().doubles ? ["doubles"] : []), ...extra];
    fill(about, chosen.flatMap((id) => catalogue.about[id] ?? []).join(" "));
    if (pack().matched_play || plans.request.own_battleplan) remarks.review();
    else remarks.clear();
  }

  /** @param {Partial<typeof setUp>} changes */
  function change(changes) {
    Object.assign(setUp, changes);
    const columns = seated().map((side, number) =>
      html(
        "div",
        { class: "stack" },
        side.map((seat) => seatCard(catalogue, pack(), seat, number)),
      ),
    );
    fill(seats, columns[0], html("span", { class: "versus" }, "against"), columns[1]);
  }

  /** @param {string} battlepack */
  function choosePack(battlepack) {
    const [was, now] = [pack(), battlepacks.find(({ id }) => id === battlepack)];
    if (was.matched_play !== now?.matched_play) swapArmies(setUp.sides.flat());
    change({ battlepack });
    const moduleBox = (/** @type {string} */ id) =>
      checkbox(pack().module_names[id], setUp.modules.includes(id), (wanted) => {
        setUp.modules = [...setUp.modules.filter((other) => other !== id), ...(wanted ? [id] : [])];
      });
    const { modules, house_rules: unofficial } = pack();
    fill(
      extras,
      pack().doubles && checkbox("Doubles", setUp.doubles, (doubles) => change({ doubles })),
      modules.filter((id) => !unofficial.includes(id)).map(moduleBox),
      checkbox("Practice: undo freely", setUp.practice, (practice) => change({ practice })),
    );
    fill(houseRules, html("span", { class: "muted" }, "House rules"), unofficial.map(moduleBox));
    packs.value = battlepack;
    plans.offer(pack()).then(review);
  }

  function request() {
    return {
      seats: seated()
        .flat()
        .map((seat) => ({ ...seatRequest(seat), roster: pastedList(seat) })),
      battlepack: pack().id,
      ...plans.request,
      modules: setUp.modules.filter((id) => pack().modules.includes(id)),
      keep_changed: setUp.keep_changed,
      practice: setUp.practice,
    };
  }

  async function begin() {
    fill(problem);
    remember("set-up", setUp);
    try {
      takeSeat(await call("battles", { body: request() }));
    } catch (error) {
      fill(problem, messageOf(error));
    }
  }

  function edited() {
    fill(problem);
    review();
  }

  // An army is picked in a dialog, and a list may come from a file: neither is an event of the form.
  new MutationObserver(review).observe(seats, { childList: true, subtree: true });
  choosePack(pack().id);
  return html(
    "section",
    { class: "panel stack new-battle", oninput: edited, onchange: edited },
    html("h2", {}, "New battle"),
    seats,
    html("div", { class: "rules" }, field("Battlepack", packs), extras),
    about,
    houseRules,
    plans.element,
    remarks.element,
    problem,
    button("Begin the battle", begin, { class: "primary" }),
  );
}

/** Spearhead and matched play have armies of their own, and each keeps its choice.
 * @param {SeatChoice[]} seats */
function swapArmies(seats) {
  for (const seat of seats) [seat.army, seat.other] = [seat.other ?? "", seat.army];
}

/** @param {SeatChoice} seat */
const pastedList = ({ army, roster }) => (army === OWN_LIST ? (roster ?? "") : undefined);

/** @param {SeatChoice} seat */
function seatRequest({ army, who, name }) {
  if (who === "link") return { army, kind: who };
  if (who === "here") return { army, kind: who, name: name.trim() || undefined };
  return { army, kind: "computer", level: who };
}
