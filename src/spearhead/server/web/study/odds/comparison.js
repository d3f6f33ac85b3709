/** Up to four attackers against one target, whether they are whole units or typed in. */

import { button, fill, html } from "../../lib/dom.js";
import { Latest } from "../../lib/timing.js";
import { messageOf } from "../../lib/words.js";
import { legendOf } from "./chart.js";
import { Fields } from "./form.js";
import { Results } from "./results.js";

/**
 * @import { Child } from "../../lib/dom.js"
 * @import { Answer } from "./results.js"
 * @typedef {object} Kind One way to describe the attackers and their target.
 * @property {{attackers: Record<string, string>[], target: Record<string, string>}} example
 * @property {(fields: Fields) => Child} attacker
 * @property {(fields: Fields) => Child} target
 * @property {(attacker: Fields) => string} nameOf
 * @property {(attacker: Fields, target: Fields) => Promise<Partial<Answer>>} ask
 * @property {(target: Fields) => Child} [leavingOut] The switch that gives odds despite unenforced abilities.
 * @property {(attackers: Fields[], target: Fields) => void} [answered]
 */

const LETTERS = ["a", "b", "c", "d"];
const GAP_MS = 120;

/** @param {Kind} kind @param {URLSearchParams} address @param {() => void} save */
export function comparison(kind, address, save) {
  const asking = new Latest(GAP_MS);
  const changed = () => {
    save();
    asking.run(ask);
  };
  const target = new Fields(address, "target", changed);
  const places = LETTERS.map((letter) => new Fields(address, letter, changed));
  const attackers = () => places.filter(({ values }) => Object.keys(values).length > 0);
  const results = new Results(new Fields(address, "chart", save), kind.leavingOut?.(target));
  const cards = html("div", { class: "stack" });

  /** @param {Fields} attacker @param {string} name */
  function seriesOf(attacker, name) {
    const style = places.indexOf(attacker);
    return { name: `${LETTERS[style].toUpperCase()}${name && `: ${name}`}`, style };
  }

  async function ask() {
    results.element.ariaBusy = "true";
    const answers = attackers().map(async (attacker) => ({
      ...seriesOf(attacker, kind.nameOf(attacker)),
      ...(await kind.ask(attacker, target).catch((error) => ({ error: messageOf(error) }))),
    }));
    results.show(await Promise.all(answers));
    kind.answered?.(attackers(), target);
    results.element.ariaBusy = "false";
  }

  /** @param {Fields} attacker @param {Record<string, string>} values */
  function replace(attacker, values) {
    attacker.values = values;
    draw();
    changed();
  }

  /** @param {Fields} attacker */
  function card(attacker) {
    const { name, style } = seriesOf(attacker, "");
    const title = `Attacker ${name}`;
    const remove = button("Remove", () => replace(attacker, {}), { class: "quiet" });
    const heading = html("h2", { class: "minor" }, legendOf({ name: title, style }));
    return html(
      "section",
      { class: "panel stack", "aria-label": title },
      html("header", {}, heading, attackers().length > 1 && remove),
      kind.attacker(attacker),
    );
  }

  function draw() {
    const present = attackers();
    const free = places.find((place) => !present.includes(place));
    const another = () => free && replace(free, present[present.length - 1].values);
    fill(cards, present.map(card), free && button("Compare another attacker", another));
  }

  if (!attackers().length) {
    for (const [place, values] of kind.example.attackers.entries()) places[place].values = values;
    target.values = { ...kind.example.target, ...target.values };
  }
  const { unit } = kind.example.target;
  target.values = { unit, ...target.values };
  draw();
  const targetCard = html("section", { class: "panel stack", "aria-label": "Target" });
  fill(targetCard, html("h2", { class: "minor" }, "Target"), kind.target(target));
  changed();
  return [html("div", { class: "stack" }, targetCard, cards), results.element];
}
