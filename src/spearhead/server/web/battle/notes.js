/** The log's lines about what was done for the player. Only this browser knows of them. */

import { recall, remember } from "../lib/storage.js";

export class Notes {
  /** Each with the number of events that came before it. @type {[number, string][]} */ #notes;

  /** @param {string} battle @param {import("./log.js").Log} log */
  constructor(battle, log) {
    const kept = recall("notes", { battle, notes: [] });
    this.battle = battle;
    this.log = log;
    this.#notes = kept.battle === battle ? kept.notes : [];
    log.added = () => this.#restore();
  }

  /** @param {string} text */
  add(text) {
    this.#keep([...this.#notes, [this.log.length, text]]);
    this.log.note(`Done for you: ${text}`);
  }

  /** Write again those that followed the log's last event. */
  #restore() {
    for (const [after, text] of this.#notes)
      if (after === this.log.length) this.log.note(`Done for you: ${text}`);
  }

  /** Forget those that an undo has taken back. @param {number} events */
  cut(events) {
    this.#keep(this.#notes.filter(([after]) => after <= events));
  }

  /** @param {[number, string][]} notes */
  #keep(notes) {
    this.#notes = notes;
    remember("notes", { battle: this.battle, notes });
  }
}
