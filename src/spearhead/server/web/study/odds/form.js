/** The form's values live in the page's address, so that the address can be shared. */

import { checkbox, field, html, select } from "../../lib/dom.js";

/** The values under one prefix, such as attacker A's, and controls that change them. */
export class Fields {
  /** @param {URLSearchParams} address @param {string} prefix @param {() => void} changed */
  constructor(address, prefix, changed) {
    this.address = address;
    this.prefix = `${prefix}.`;
    this.changed = changed;
  }

  /** @returns {Record<string, string>} */
  get values() {
    const mine = [...this.address].filter(([key]) => key.startsWith(this.prefix));
    return Object.fromEntries(mine.map(([key, value]) => [key.slice(this.prefix.length), value]));
  }

  /** Any that is empty is left out. @param {Record<string, string>} values */
  set values(values) {
    for (const name of Object.keys(this.values)) this.address.delete(this.prefix + name);
    for (const [name, value] of Object.entries(values)) {
      if (value) this.address.set(this.prefix + name, value);
    }
  }

  /** @param {string} name @param {string} value */
  put(name, value) {
    this.values = { ...this.values, [name]: value };
    this.changed();
  }

  /** @param {string} name @param {string} caption @param {string} [placeholder] */
  text(name, caption, placeholder = "") {
    const value = this.values[name];
    const input = html("input", { value, placeholder, maxlength: 60, autocapitalize: "off" });
    input.addEventListener("input", () => this.put(name, input.value.trim()));
    return field(caption, input);
  }

  /** @param {string} name @param {string} caption @param {[string, string][]} options */
  choice(name, caption, options) {
    const chosen = this.values[name] ?? "";
    const picker = select(options, chosen, (value) => this.put(name, value));
    return options.length > 1 && field(caption, picker);
  }

  /** A number from `first`, which is the default, to `last`.
   * @param {string} name @param {string} caption @param {number} first @param {number} last */
  number(name, caption, first, last) {
    const length = Math.abs(last - first) + 1;
    const numbers = Array.from({ length }, (_, step) => first + step * Math.sign(last - first));
    /** @type {[string, string][]} */
    const options = numbers.map((number) => [number === first ? "" : `${number}`, `${number}`]);
    return this.choice(name, caption, options);
  }

  /** @param {string} name @param {string} label */
  check(name, label) {
    return checkbox(label, name in this.values, (on) => this.put(name, on ? "1" : ""));
  }
}

/** @param {...import("../../lib/dom.js").Child} controls */
export const row = (...controls) => html("div", { class: "row" }, ...controls);

/** @param {...import("../../lib/dom.js").Child} controls */
export const switches = (...controls) => html("div", { class: "switches" }, ...controls);
