/** Asking once before a phase ends with something useful left undone. */

import { button, html } from "../lib/dom.js";
import { pointing, primary, tip } from "./prompt.js";

/**
 * @import { Offer } from "../protocol.js"
 * @import { Context, Prompt } from "./prompt.js"
 */

/** @param {Context} context @param {Offer[]} unspent @returns {Prompt} */
export function confirmEnding({ board, answer, restart }, unspent) {
  const pass = () => answer("pass");
  const items = unspent.map(({ name, things }) => html("li", pointing(board, things), name));
  board.mark(
    "ready",
    unspent.flatMap(({ things }) => things),
  );
  return {
    title: "Go on without these?",
    body: [tip("You can still use them in this phase."), html("ul", { class: "unspent" }, items)],
    actions: [button("Go back", restart), primary("Go on", pass)],
    keys: { p: pass, Escape: restart },
  };
}
