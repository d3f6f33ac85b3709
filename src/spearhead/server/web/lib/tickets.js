/** The tokens of this browser's seats. They stay out of the address, which people share. */

import { call } from "./api.js";
import { recall, remember } from "./storage.js";

/**
 * @import { Summary, Ticket } from "../protocol.js"
 * @typedef {Ticket & {moved?: boolean}} Kept The server does not know that a `moved` seat is here.
 */

/** @returns {Record<string, Kept>} */
const kept = () => recall("tickets", {});

/** @param {Kept} ticket */
function keep(ticket) {
  remember("tickets", { ...kept(), [ticket.id]: ticket });
}

/** @param {string} id */
export function forget(id) {
  const { [id]: _, ...others } = kept();
  remember("tickets", others);
}

/**
 * The seat with which to open a battle. A token in the address is taken out of it, and stays with
 * this tab, so that one browser can still hold two seats.
 * @param {string} id @param {string | null} inAddress @returns {Promise<Ticket>}
 */
export async function ticketFor(id, inAddress) {
  if (inAddress)
    history.replaceState({ token: inAddress }, "", location.hash.replace(`/${inAddress}`, ""));
  const given = history.state?.token;
  /** @type {Summary | undefined} If this fails, the screen that opens will say why. */
  const known = await call(`battles/${id}`).catch(() => undefined);
  const token = given ?? known?.token ?? kept()[id]?.token ?? null;
  if (known?.token) keep({ id, token: known.token });
  else if (known && token && (await summaryOf({ id, token }))) keep({ id, token, moved: true });
  return { id, token };
}

/** Open a seat that the server has just given. @param {Ticket} ticket @param {boolean} [replace] */
export function takeSeat({ id, token }, replace = false) {
  history[replace ? "replaceState" : "pushState"]({ token }, "", `#/battle/${id}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** The battles whose seats were moved here, which the server's own list leaves out. */
export async function movedBattles() {
  const moved = Object.values(kept()).filter((ticket) => ticket.moved);
  return (await Promise.all(moved.map(summaryOf))).filter((battle) => battle !== undefined);
}

/** @param {Ticket} ticket @returns {Promise<Summary | undefined>} */
const summaryOf = ({ id, token }) =>
  call(`battles/${id}`, { token }).catch((error) => {
    if (error.cause === 404) forget(id);
  });
