/** Aiming a unit's attacks: all at one enemy, or split by model and weapon. */

import { button, field, fill, html, select, set } from "../lib/dom.js";
import { oddsText, shelterKeys, shelterText } from "./outlook.js";
import { pointing, primary, tip, unitOf, unitTag } from "./prompt.js";

/**
 * @import { TargetsDecision } from "../protocol.js"
 * @import { Context, Prompt } from "./prompt.js"
 * @typedef {[line: number, target: string, attacks: number]} Aim
 */

/** @param {Context} context @param {TargetsDecision} decision @returns {Prompt} */
export function chooseTargets(context, decision) {
  const { board, ask, answer } = context;
  const targets = [...new Set(decision.lines.flatMap((line) => line.targets))];
  const unit = unitOf(context.view, decision.unit);
  const prospects = ask("preview", { unit: decision.unit });
  const split = splitter(context, decision, targets);

  /** @param {string} target */
  async function attack(target) {
    const trial = await ask("plan", { target });
    if (trial) answer(trial.choice);
  }

  /** @param {string} target */
  function option(target) {
    const outlook = html("span", {}, "…");
    const shelter = html("small", { class: "shelter" });
    const heading = unitTag(context, target);
    heading.append(shelter);
    const element = button([heading, outlook], () => attack(target), {
      class: "option",
    });
    Promise.all([oddsAgainst(context, target), prospects]).then(([odds, preview]) => {
      const prospect = preview?.against.find((other) => other.target === target);
      if (!odds || !prospect || !unit) return;
      fill(outlook, oddsText(odds));
      fill(shelter, shelterText(unit, prospect));
      set(element, pointing(board, shelterKeys(unit, prospect)));
    });
    return element;
  }

  const whole = [
    tip("Pick an enemy, here or on the board. Every attack that can reach it goes there."),
    html("div", { class: "options" }, targets.map(option)),
  ];
  const body = html("div", { class: "stack" }, whole);
  const confirm = primary("Attack", () => answer(split.aims()));
  const toggle = button("Split attacks", () => {
    const splitting = toggle.ariaPressed !== "true";
    toggle.ariaPressed = String(splitting);
    fill(body, splitting ? split.content : whole);
    if (splitting) toggle.after(confirm);
    else confirm.remove();
  });
  board.mark("pickable", targets);
  return {
    body,
    actions: toggle,
    tap({ key = "" }) {
      if (targets.includes(key)) attack(key);
      return targets.includes(key);
    },
    propose({ choice }) {
      const aims = /** @type {Aim[]} */ (choice);
      split.show(aims);
      board.mark(
        "chosen",
        aims.map(([, target]) => target),
      );
    },
  };
}

/** The odds if all that can reach an enemy is aimed at it. @param {Context} context @param {string} target */
async function oddsAgainst({ ask }, target) {
  const trial = await ask("plan", { target });
  const preview = trial && (await ask("preview", { choice: trial.choice }));
  return preview?.aimed.find((aimed) => aimed.target === target);
}

/** A number of attacks for each line and target.
 * @param {Context} context @param {TargetsDecision} decision @param {string[]} targets */
function splitter({ view, ask }, { lines, unit }, targets) {
  const nameOf = (/** @type {string} */ key) => unitOf(view, key)?.name ?? key;
  const models = unitOf(view, unit)?.models ?? [];
  const odds = html("small");
  let first = targets[0];
  const cells = lines.flatMap((line, index) =>
    line.targets.map((target) => {
      const name = `${line.weapon} of model ${line.model + 1} at ${nameOf(target)}`;
      const value = target === line.targets[0] ? line.attacks : 0;
      const attributes = { type: "number", min: 0, max: line.attacks, value, "aria-label": name };
      return { index, target, input: html("input", attributes) };
    }),
  );

  /** @returns {Aim[]} */
  const aims = () =>
    cells
      .filter(({ input }) => input.valueAsNumber > 0)
      .toSorted((a, b) => Number(b.target === first) - Number(a.target === first))
      .map(({ index, target, input }) => [index, target, input.valueAsNumber]);

  /** Keep a line's total, by taking from or giving to its other targets.
   * @param {(typeof cells)[number]} changed */
  async function balance(changed) {
    const others = cells.filter((cell) => cell.index === changed.index && cell !== changed);
    let left = lines[changed.index].attacks;
    for (const cell of [changed, ...others]) {
      const wanted = cell === (others.at(-1) ?? changed) ? left : cell.input.valueAsNumber || 0;
      cell.input.valueAsNumber = Math.max(0, Math.min(left, Math.round(wanted)));
      left -= cell.input.valueAsNumber;
    }
    const aimed = (await ask("preview", { choice: aims() }))?.aimed ?? [];
    fill(
      odds,
      aimed.map((at) => html("div", {}, `${nameOf(at.target)}: ${oddsText(at)}`)),
    );
  }

  for (const cell of cells) cell.input.addEventListener("change", () => balance(cell));
  const rows = lines.map((line, index) => {
    const model = models.find(({ number }) => number === line.model);
    const inputs = targets.map((key) => cells.find((c) => c.index === index && c.target === key));
    return html(
      "tr",
      {},
      html("td", {}, line.weapon, html("small", {}, model?.name)),
      inputs.map((cell) => html("td", {}, cell?.input)),
    );
  });
  const order = select(
    targets.map((key) => [key, nameOf(key)]),
    first,
    (key) => {
      first = key;
    },
  );
  const headings = ["", ...targets.map(nameOf)].map((name) => html("th", {}, name));
  const content = [
    html("table", { class: "figures" }, html("tr", {}, headings), rows),
    field("Resolve first", order),
    odds,
  ];

  /** @param {Aim[]} shown */
  function show(shown) {
    for (const { index, target, input } of cells) {
      input.valueAsNumber = shown.find(([at, key]) => at === index && key === target)?.[2] ?? 0;
    }
  }
  return { content, aims, show };
}
