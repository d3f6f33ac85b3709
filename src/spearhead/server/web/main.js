/** Shows the screen that the address names. */

import { BattleScreen } from "./battle/screen.js";
import { watchScreen } from "./battle/watch.js";
import { fill, html } from "./lib/dom.js";
import { navigation } from "./lib/navigation.js";
import { guardDoubleTaps } from "./lib/taps.js";
import { ticketFor } from "./lib/tickets.js";
import { messageOf } from "./lib/words.js";
import { battlesScreen } from "./lobby/battles.js";
import { homeScreen } from "./lobby/home.js";
import { joinScreen } from "./lobby/join.js";

let leaving = new AbortController();

/** @param {AbortSignal} signal Aborted when the player goes elsewhere. */
async function screenAt(signal) {
  const [path, query] = location.hash.split("?");
  const [, name, id, secret = null] = path.split("/");
  const at = Number(new URLSearchParams(query).get("at"));
  if (name === "battle") return new BattleScreen(await ticketFor(id, secret), signal).element;
  if (name === "watch") return watchScreen(await ticketFor(id, secret), at, signal);
  if (name === "join") return joinScreen(id, secret ?? "");
  return name === "battles" ? battlesScreen(signal) : homeScreen();
}

/** @param {unknown} error */
function failure(error) {
  const problem = html("p", { class: "problem", role: "alert" }, messageOf(error));
  return html("main", { class: "page" }, problem, html("a", { href: "#/" }, "Back to the start"));
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  document.title = "Spearhead";
  document.querySelector("main")?.toggleAttribute("inert", true);
  const screen = await screenAt(signal).catch(failure);
  if (signal.aborted) return;
  fill(document.body, navigation(), screen);
  scrollTo(0, 0);
}

addEventListener("hashchange", route);
// A link to the present address changes nothing, but should still bring its screen back.
addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.href === location.href) route();
});
guardDoubleTaps();
route();
