/** Both armies at a glance: units on and off the table, army rules, and cards that all may see. */

import { badge } from "../board/tokens.js";
import { pointing } from "../decisions/prompt.js";
import { button, classes, html } from "../lib/dom.js";
import { dialog } from "../lib/overlays.js";
import { cardInFull } from "./hand.js";
import { abilityText, condition, effectText, markText } from "./warscroll.js";

/**
 * @import { Board } from "../board/board.js"
 * @import { Player, Side, View } from "../protocol.js"
 */

const PILES = /** @type {const} */ ([
  ["shown", "Revealed"],
  ["aside", "Set aside"],
  ["scored", "Scored"],
  ["discarded", "Discarded"],
]);

/** @param {View} view @param {Board} board @param {(key: string) => void} inspect */
export function armies(view, board, inspect) {
  /** @param {Player} seat */
  function army({ player, army_name, abilities, effects, marks }) {
    const units = view.units.filter((unit) => unit.player === player);
    const rows = units.map((unit) =>
      button(
        [
          badge(board.scene.figures.get(unit.key)),
          html("span", {}, unit.name),
          html("small", {}, condition(unit)),
        ],
        () => inspect(unit.key),
        {
          class: classes("roster-row", !unit.on_table && "absent"),
          ...pointing(board, [unit.key]),
        },
      ),
    );
    return [
      html("h3", {}, army_name),
      html("div", {}, rows),
      ...marks.map(markText),
      ...effects.map(effectText),
      html("details", {}, html("summary", {}, "Army rules"), abilities.map(abilityText)),
    ];
  }
  return view.sides.flatMap((side, number) => [
    ...view.seats.filter((seat) => seat.side === number).flatMap(army),
    ...piles(side),
  ]);
}

/** @param {Side} side */
function piles(side) {
  return PILES.filter(([pile]) => side[pile].length).map(([pile, name]) =>
    html(
      "p",
      { class: "actions" },
      html("small", {}, name),
      side[pile].map((card) =>
        button(card.name, () => dialog(card.name, cardInFull(card)), { class: "chip" }),
      ),
    ),
  );
}
