/** The saved battles, and each army's record. */

import { watchFile } from "../battle/watch.js";
import { addressOf, call, download, send } from "../lib/api.js";
import { button, html } from "../lib/dom.js";
import { confirmed, notify } from "../lib/overlays.js";
import { titled } from "../lib/words.js";
import { takenSeats } from "./join.js";

/** @import { ArmyRecord, Summary } from "../protocol.js" */

/** The server's list, with the tokens of the seats that this browser took by link.
 * @returns {Promise<{battles: Summary[], records: ArmyRecord[]}>} */
export async function listBattles() {
  const list = await call("battles");
  const tickets = Object.values(takenSeats());
  for (const battle of list.battles) {
    battle.token = tickets.find(({ id }) => id === battle.id)?.token ?? battle.token;
  }
  return list;
}

/** @param {AbortSignal} signal */
export async function battlesScreen(signal) {
  const { battles, records } = await listBattles();
  const rows = battles.map((battle) => battleRow(battle, ...housekeeping(battle)));
  const files = [
    fileButton("Watch a file", async (file) => screen.replaceWith(await watchFile(file, signal))),
    fileButton("Import a battle", (body) => send("battles/import", { body }).then(refresh)),
  ];
  /** @type {HTMLElement} */
  const screen = html(
    "main",
    { class: "page" },
    html(
      "section",
      { class: "panel stack" },
      html(
        "header",
        { class: "spread" },
        html("h1", {}, "Battles"),
        html("div", { class: "actions" }, files),
      ),
      rows.length
        ? rows
        : html("p", { class: "muted" }, "Every battle is saved here as you play it."),
    ),
    records.length > 0 && recordTable(records),
  );
  return screen;
}

/** @param {Summary} battle @param {...import("../lib/dom.js").Leaf} more */
export function battleRow(battle, ...more) {
  const { seats, result, vp, round, token } = battle;
  const team = (/** @type {number} */ side, /** @type {"name" | "army_name"} */ part) =>
    seats
      .filter((seat) => seat.side === side)
      .map((seat) => seat[part])
      .join(" and ");
  const outcome =
    result && (result.winner === null ? "Drawn" : `${team(result.winner, "name")} won`);
  const facts = [
    outcome ?? (round ? `Round ${round}` : "Setting up"),
    `${vp[0]}–${vp[1]}`,
    `${team(0, "name")} against ${team(1, "name")}`,
    titled(battle.battlepack),
    new Date(battle.updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ];
  const open = result ? "Open" : token ? "Resume" : "Spectate";
  return html(
    "article",
    { class: "saved spread" },
    html("div", {}, [
      html("b", {}, `${team(0, "army_name")} against ${team(1, "army_name")}`),
      html("small", {}, facts.join(" · ")),
    ]),
    html(
      "div",
      { class: "actions" },
      html("a", { class: "button", href: addressOf("battle", battle) }, open),
      more,
    ),
  );
}

/** @param {Summary} battle */
function housekeeping(battle) {
  async function remove() {
    if (!(await confirmed("Delete this battle for good?", "Delete"))) return;
    await send(`battles/${battle.id}`, { method: "DELETE", token: battle.token });
    refresh();
  }
  return [
    html("a", { class: "button", href: addressOf("watch", battle) }, "Watch"),
    battle.result &&
      html("a", { class: "button", href: `/study/review.html#${battle.id}` }, "Review"),
    button("Export", () => download(battle).catch(notify)),
    battle.token && button("Delete", () => remove().catch(notify), { class: "danger" }),
  ];
}

/** @param {string} label @param {(file: File) => Promise<unknown>} open */
function fileButton(label, open) {
  const picker = html("input", {
    type: "file",
    accept: ".json",
    hidden: true,
    "aria-label": label,
  });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await open(file).catch(notify);
    picker.value = "";
  });
  return html(
    "span",
    {},
    picker,
    button(label, () => picker.click()),
  );
}

const refresh = () => dispatchEvent(new HashChangeEvent("hashchange"));

/** @param {ArmyRecord[]} records */
function recordTable(records) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {(string | number)[]} */ cells) =>
    html(
      "tr",
      {},
      cells.map((cell) => html(tag, {}, cell)),
    );
  return html(
    "section",
    { class: "panel stack" },
    html("h2", {}, "Army records"),
    html(
      "table",
      { class: "figures" },
      row("th", ["Army", "Won", "Drawn", "Lost"]),
      records.map(({ name, wins, draws, losses }) => row("td", [name, wins, draws, losses])),
    ),
  );
}
