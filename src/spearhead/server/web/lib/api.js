/** The server's HTTP routes. */

/** @import { Ticket } from "../protocol.js" */

/** @typedef {{method?: string, token?: string | null, body?: object}} Request */

/** A refusal becomes an error with the server's own words.
 * @param {string} route @param {Request} [request] */
export async function send(route, { method, token, body } = {}) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(`/api/${route}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error("The server cannot be reached. Is it still running?");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `The server answered with status ${response.status}.`);
}

/** @param {string} route @param {Request} [request] */
export const call = async (route, request) => (await send(route, request)).json();

/** The page's address for a battle. @param {"battle" | "watch"} screen @param {Ticket} ticket */
export const addressOf = (screen, { id, token }) => `#/${screen}/${id}${token ? `/${token}` : ""}`;

/** Save a battle as a file. @param {Ticket} ticket */
export async function download({ id, token }) {
  const response = await send(`battles/${id}/export`, { token });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: `battle-${id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
