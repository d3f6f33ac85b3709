/** One battle's WebSocket, which finds its way back after a break. */

/**
 * @import { BattleEvent, Replies, Ticket, View } from "../protocol.js"
 * @typedef {{view: View, since: number, events: BattleEvent[]}} Update
 * @typedef {object} Listener
 * @property {(update: Update) => void} updated
 * @property {() => void} dropped
 * @property {(reason: string) => void} closed For good.
 */

const FINAL_CODES = 4000;
const LONGEST_WAIT_MS = 5000;

export class Refusal extends Error {
  /** @param {{error: string, rule?: string, stale?: boolean}} message */
  constructor({ error, rule = "", stale = false }) {
    super(error);
    this.rule = rule;
    this.stale = stale;
  }
}

export class Connection {
  /** @type {WebSocket | undefined} */ #socket;
  /** @type {Map<number, {resolve: (reply: never) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #ref = 0;
  #failures = 0;
  #reason = "The server closed the battle.";

  /** @param {Ticket} ticket @param {Listener} listener @param {AbortSignal} signal Ends it. */
  constructor(ticket, listener, signal) {
    this.ticket = ticket;
    this.listener = listener;
    this.signal = signal;
    signal.addEventListener("abort", () => this.#socket?.close());
    this.#open();
  }

  /**
   * @template {keyof Replies} Type
   * @param {Type} type @param {object} [fields] @returns {Promise<Replies[Type]>}
   */
  ask(type, fields = {}) {
    return new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) return reject(offline());
      const ref = ++this.#ref;
      this.#waiting.set(ref, { resolve, reject });
      this.#socket.send(JSON.stringify({ type, ref, ...fields }));
    });
  }

  #open() {
    if (this.signal.aborted) return;
    const { id, token } = this.ticket;
    const origin = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}/api/battles/${id}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token, since: 0 }));
    socket.onmessage = ({ data }) => this.#received(data);
    socket.onclose = ({ code }) => this.#lost(code);
    this.#socket = socket;
  }

  /** @param {string} data */
  #received(data) {
    const message = JSON.parse(data);
    const request = this.#waiting.get(message.ref);
    this.#waiting.delete(message.ref);
    this.#failures = 0;
    if (message.type === "view") this.listener.updated(message);
    else if (message.type === "reply") request?.resolve(/** @type {never} */ (message));
    else if (message.type === "refused") request?.reject(new Refusal(message));
    else if (message.type === "closed") this.#reason = message.error;
  }

  /** @param {number} code */
  #lost(code) {
    for (const { reject } of this.#waiting.values()) reject(offline());
    this.#waiting.clear();
    if (this.signal.aborted) return;
    if (code >= FINAL_CODES) return this.listener.closed(this.#reason);
    this.listener.dropped();
    setTimeout(() => this.#open(), Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++));
  }
}

const offline = () => new Refusal({ error: "The connection is down.", stale: true });
