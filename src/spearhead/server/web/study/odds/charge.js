/** The chance of a charge at each distance. */

import { call } from "../../lib/api.js";
import { fill, html } from "../../lib/dom.js";
import { Latest } from "../../lib/timing.js";
import { signed } from "../../lib/words.js";
import { problem } from "../frame.js";
import { chart, finePercent, legendOf, table } from "./chart.js";
import { Fields, row } from "./form.js";

/** @import { Charge } from "../protocol.js" */

const MODIFIERS = [-3, -2, -1, 0, 1, 2, 3, 4];

/** @param {URLSearchParams} address @param {() => void} save */
export function chargeOdds(address, save) {
  const results = html("section", { class: "panel stack results" });
  const asking = new Latest(0);
  const ask = () => call("study/odds/charge", { body: roll.values }).then(shown, problem);
  const changed = () => {
    save();
    asking.run(async () => fill(results, await ask()));
  };
  const roll = new Fields(address, "roll", changed);
  changed();
  return [form(roll), results];
}

/** @param {Fields} roll */
function form(roll) {
  return html(
    "section",
    { class: "panel stack" },
    html("h2", { class: "minor" }, "The charge roll"),
    row(
      roll.choice("dice", "Dice", [
        ["1", "D6"],
        ["", "2D6"],
        ["3", "3D6"],
        ["4", "4D6"],
      ]),
      roll.choice("keep", "Count", [
        ["", "Every dice"],
        ["2", "The best two"],
      ]),
    ),
    row(
      roll.choice(
        "modifier",
        "Modifier",
        MODIFIERS.map((n) => [n ? `${n}` : "", signed(n)]),
      ),
      roll.choice("reroll", "If it fails, re-roll", [
        ["", "Nothing"],
        ["one", "One dice"],
        ["all", "Every dice"],
      ]),
    ),
    html("small", {}, 'A charge has to end within ½" of an enemy, so a 7 crosses a gap of 7½".'),
  );
}

/** @param {{charges: Charge[]}} answer */
function shown({ charges }) {
  const helped = charges.some(({ chance, plain }) => chance !== plain);
  const series = [
    { name: "Your roll", style: 0, chances: charges.map(({ chance }) => chance) },
    { name: "A plain 2D6", style: 1, chances: charges.map(({ plain }) => plain) },
  ].slice(0, helped ? 2 : 1);
  const labels = charges.map(({ needed }) => `${needed}`);
  const rows = labels.map((needed, at) => [
    needed,
    `${needed}½"`,
    ...series.map(({ chances }) => finePercent(chances[at])),
  ]);
  return [
    chart("Roll needed", labels, series),
    table(["Roll needed", "Gap up to", ...series.map(legendOf)], rows),
  ];
}
