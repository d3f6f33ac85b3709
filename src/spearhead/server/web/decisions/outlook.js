/** What a position promises: charges, shooting, cover, objectives and tactics. */

import { html } from "../lib/dom.js";
import { counted, inches, percent } from "../lib/words.js";
import { unitOf } from "./prompt.js";

/** @import { Forecast, Odds, Preview, Prospect, View } from "../protocol.js" */

/** @param {Odds} odds */
export function oddsText({ damage, slain, destroyed }) {
  const parts = [`${damage.toFixed(1)} damage`];
  if (slain - destroyed >= 0.05) parts.push(`${slain.toFixed(1)} slain`);
  if (destroyed >= 0.005) parts.push(`${percent(destroyed)} to destroy`);
  return parts.join(", ");
}

/** How many of a unit's models find their target sheltered. @param {Prospect} prospect */
export function shelterText({ cover, obscured }) {
  const parts = [
    cover.length && `in cover from ${counted(cover.length, "model")}`,
    obscured.length && `obscured from ${counted(obscured.length, "model")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** A table of the unit's prospects against each enemy. @param {View} view @param {Preview} preview */
export function prospectTable(view, { against }) {
  if (!against.length) return undefined;
  const shoots = against.some((prospect) => prospect.shoot);
  const mean = (/** @type {Odds | null} */ odds, why = "") =>
    html("td", { title: odds ? oddsText(odds) : why }, odds ? odds.damage.toFixed(1) : "–");
  const rows = against
    .toSorted((a, b) => a.distance - b.distance)
    .map((prospect) =>
      html(
        "tr",
        {},
        html(
          "td",
          {},
          unitOf(view, prospect.target)?.name,
          html("small", {}, shelterText(prospect)),
        ),
        html("td", {}, inches(prospect.distance)),
        html("td", {}, prospect.charge === null ? "–" : percent(prospect.charge)),
        shoots && mean(prospect.shoot, prospect.no_shot ?? ""),
        mean(prospect.fight),
      ),
    );
  const headings = ["Enemy", "Away", "Charge", shoots && "Shoot", "Fight"];
  return html(
    "table",
    { class: "figures" },
    html("caption", {}, `${shoots ? "Shoot and Fight give" : "Fight gives"} the expected damage.`),
    html(
      "tr",
      {},
      headings.map((heading) => heading && html("th", {}, heading)),
    ),
    rows,
  );
}

/** @param {Forecast} forecast */
export function scoreForecast({ vp }) {
  const total = vp.reduce((sum, { points }) => sum + points, 0);
  const reasons = vp.map(({ reason }) => reason).join("; ");
  return html(
    "p",
    { class: "forecast" },
    html("b", {}, `${total} VP`),
    ` if your turn ended like this${reasons && `: ${reasons}`}.`,
  );
}
