/** What a position promises: charges, shooting, cover, objectives and tactics. */

import { html } from "../lib/dom.js";
import { inches, percent } from "../lib/words.js";
import { pointing, unitOf } from "./prompt.js";

/**
 * @import { Board } from "../board/board.js"
 * @import { Card, Forecast, Odds, Preview, Prospect, Unit, View } from "../protocol.js"
 */

/** @param {Odds} odds */
export function oddsText({ damage, slain, destroyed, left_out }) {
  const parts = [`${damage.toFixed(1)} damage`];
  if (slain - destroyed >= 0.05) parts.push(`${slain.toFixed(1)} slain`);
  if (destroyed >= 0.005) parts.push(`${percent(destroyed)} to destroy`);
  if (left_out.length) parts.push(`not counting ${left_out.join(" or ")}`);
  return parts.join(", ");
}

/** From how many of a unit's models its target is sheltered. @param {Unit} unit @param {Prospect} prospect */
export function shelterText({ models, weapons }, { cover, obscured }) {
  const told = (/** @type {string} */ word, /** @type {number[]} */ from) =>
    from.length === models.length
      ? word
      : from.length && `${word} from ${from.length} of ${models.length}`;
  const shoots = weapons.some((weapon) => weapon.range);
  return [told("in cover", cover), shoots && told("obscured", obscured)].filter(Boolean).join(", ");
}

/** An enemy, and the unit's models from which it is sheltered, as keys on the board.
 * @param {Unit} unit @param {Prospect} prospect */
export const shelterKeys = ({ key }, { target, cover, obscured }) => [
  target,
  ...[...cover, ...obscured].map((number) => `${key}m${number}`),
];

/** A table of the unit's prospects against each enemy.
 * @param {View} view @param {Board} board @param {Preview} preview */
export function prospectTable(view, board, { against, unit: key }) {
  const unit = unitOf(view, key);
  if (!unit || !against.length) return undefined;
  const shoots = against.some((prospect) => prospect.shoot);
  const charges = against.some((prospect) => prospect.charge !== null);
  const figure = (/** @type {Odds} */ odds) =>
    odds.damage.toFixed(1) + (odds.left_out.length ? "*" : "");
  const mean = (/** @type {Odds | null} */ odds, why = "") =>
    html("td", { title: odds ? oddsText(odds) : why }, odds ? figure(odds) : "–");
  const leftOut = new Set(
    against.flatMap(({ shoot, fight }) => [...(shoot?.left_out ?? []), ...(fight?.left_out ?? [])]),
  );
  const rows = against
    .toSorted((a, b) => a.distance - b.distance)
    .map((prospect) =>
      html(
        "tr",
        { tabindex: 0, ...pointing(board, shelterKeys(unit, prospect)) },
        html(
          "td",
          {},
          unitOf(view, prospect.target)?.name,
          html("small", {}, shelterText(unit, prospect)),
        ),
        html("td", {}, inches(prospect.distance)),
        charges && html("td", {}, percent(prospect.charge ?? 0)),
        shoots && mean(prospect.shoot, prospect.no_shot ?? ""),
        mean(prospect.fight),
      ),
    );
  const headings = ["Enemy", "Away", charges && "Charge", shoots && "Shoot", "Fight"];
  return html(
    "table",
    { class: "figures" },
    html(
      "caption",
      {},
      `${shoots ? "Shoot and Fight give" : "Fight gives"} the expected damage.`,
      leftOut.size > 0 && ` *Not counting ${[...leftOut].join(" or ")}.`,
    ),
    html(
      "tr",
      {},
      headings.map((heading) => heading && html("th", {}, heading)),
    ),
    rows,
  );
}

/** @param {Forecast} forecast @param {Card[]} hidden Cards to leave out, with their points. */
export function scoreForecast(forecast, hidden) {
  const vp = forecast.vp.filter(({ reason }) => !hidden.some(({ name }) => name === reason));
  const total = vp.reduce((sum, { points }) => sum + points, 0);
  const reasons = vp.map(({ reason }) => reason).join("; ");
  return html(
    "p",
    { class: "forecast" },
    html("b", {}, `${total} VP`),
    `${hidden.length ? ", and any from cards," : ""} if your turn ended like this${reasons && `: ${reasons}`}.`,
  );
}
