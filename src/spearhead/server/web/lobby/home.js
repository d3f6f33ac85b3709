/** The first screen: learn to play, or set up a battle. */

import { groundOf } from "../board/realms.js";
import { call } from "../lib/api.js";
import { button, html } from "../lib/dom.js";
import { notify } from "../lib/overlays.js";
import { takeSeat } from "../lib/tickets.js";
import { battleRow, listBattles } from "./battles.js";
import { newBattleForm } from "./new-battle.js";

/** @import { Catalogue } from "../protocol.js" */

const RECENT = 3;

export async function homeScreen() {
  /** @type {Promise<Catalogue>} */
  const loading = call("catalogue");
  const [catalogue, { battles }] = await Promise.all([loading, listBattles()]);
  const unfinished = battles
    .filter((battle) => battle.token && !battle.result && !battle.superseded)
    .slice(0, RECENT);
  return html(
    "main",
    { class: "page" },
    welcome(),
    unfinished.length > 0 &&
      html("section", { class: "panel stack" }, [
        html("h2", {}, "Carry on"),
        ...unfinished.map((battle) => battleRow(battle)),
      ]),
    newBattleForm(catalogue),
    html("small", {}, "Spearhead is unofficial, and is not endorsed by Games Workshop."),
  );
}

function welcome() {
  const learn = () => call("battles/guided", { body: {} }).then(takeSeat, notify);
  return html(
    "section",
    { class: "welcome" },
    html("img", { src: groundOf("aqshy", [30, 22]), alt: "" }),
    html("h1", {}, "Four rounds. Two armies. One small table."),
    html(
      "p",
      {},
      "You give the orders. The table measures, rolls the dice and explains the rules.",
    ),
    button("Learn to play in 15 minutes", learn, { class: "primary" }),
  );
}
