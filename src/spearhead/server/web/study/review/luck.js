/** How much of the battle was the dice. */

import { html } from "../../lib/dom.js";
import { capitalised } from "../../lib/words.js";
import { helped, points, whenOf } from "./words.js";

/** @import { Luck, Tally } from "../protocol.js" */

const SLIGHT = 0.1;

/** @param {Luck} luck @param {string[]} names */
export function luckOf({ total, error, swings, rolls }, names) {
  const verdict =
    Math.abs(total) < Math.max(SLIGHT, error)
      ? "The dice were about even"
      : `The dice favoured ${names[helped(total)]}`;
  const sum =
    `Added up, the rolls moved the chance of winning by ${points(total)} towards ` +
    `${names[helped(total)]}, give or take ${points(error)}.`;
  const turns = swings.map((swing) => {
    const side = helped(swing.change);
    const gain = html("b", { class: `of-${side}` }, `+${points(swing.change)} ${names[side]}`);
    return html("p", {}, gain, html("small", {}, ` ${whenOf(swing)}`), html("br"), swing.text);
  });
  return html("div", { class: "pair" }, [
    html("section", { class: "panel stack" }, [
      html("h3", {}, verdict),
      html("p", {}, sum),
      rollsTable(rolls, names),
      html("small", {}, "Rolls passed, before re-rolls, and how far that is from the average."),
    ]),
    turns.length > 0 &&
      html("section", { class: "panel stack" }, html("h3", {}, "The biggest swings"), turns),
  ]);
}

/** @param {Record<string, Tally>[]} rolls @param {string[]} names */
function rollsTable(rolls, names) {
  /** @param {Tally} tally */
  const cell = ({ dice, passed, expected }) => {
    const over = `${passed < expected ? "−" : "+"}${Math.abs(passed - expected).toFixed(1)}`;
    return html("td", {}, dice ? [`${passed} of ${dice} `, html("small", {}, `(${over})`)] : "–");
  };
  const rows = Object.keys(rolls[0]).map((roll) =>
    html("tr", {}, html("td", {}, capitalised(roll)), ...rolls.map((side) => cell(side[roll]))),
  );
  const headings = ["Roll", ...names].map((name) => html("th", {}, name));
  return html("table", {}, html("tr", {}, headings), rows);
}
