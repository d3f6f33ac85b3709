/** The server's HTTP routes. */

/** @import { Ticket } from "../protocol.js" */

/** @typedef {{method?: string, token?: string | null, body?: object}} Request */

/** A refusal becomes an error with the server's own words, and its status as the cause.
 * @param {string} route @param {Request} [request] */
export async function send(route, { method, token, body } = {}) {
  const headers = new Headers({ "Content-Type": "application/json" });
  // A proxy may not say that it speaks HTTPS, and the server's cookies depend on it.
  headers.set("X-Forwarded-Proto", location.protocol.slice(0, -1));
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
  const reason = refusal.error ?? `The server answered with status ${response.status}.`;
  throw new Error(reason, { cause: response.status });
}

/** @param {string} route @param {Request} [request] */
export const call = async (route, request) => (await send(route, request)).json();

/** The page's address for a battle. @param {"battle" | "watch"} screen @param {{id: string}} battle */
export const addressOf = (screen, { id }) => `#/${screen}/${id}`;

/** Save a battle as a file. @param {Ticket} ticket */
export async function download({ id, token }) {
  const response = await send(`battles/${id}/export`, { token });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: `battle-${id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
