/** Runs of answers that the player has asked for with one press. */

/**
 * @import { Connection } from "../battle/connection.js"
 * @import { Decision, GroupStep, View } from "../protocol.js"
 * @typedef {object} Errand
 * @property {(view: View, decision: Decision) => boolean} isOver
 * @property {(decision: Decision) => Promise<{choice: unknown}> | undefined} answer
 *   Gives nothing for a decision that is left to the player.
 */

/** @param {View} view */
const phaseOf = ({ round, active, phase }) => [round, active, phase].join();

/** The computer decides for one player until the phase ends.
 * @param {Connection} connection @param {View} view @param {number} player @returns {Errand} */
export const restOfPhase = (connection, view, player) => ({
  isOver: (now) => phaseOf(now) !== phaseOf(view),
  answer: (decision) =>
    decision.player === player ? connection.ask("suggest", { decision: decision.id }) : undefined,
});

/** Each step is declared and then made. Whatever comes between, such as a reaction, is still asked.
 * @param {View} view @param {Decision} began @param {GroupStep[]} steps @returns {Errand} */
export function inTurn(view, began, steps) {
  const waiting = [...steps];
  /** @type {GroupStep | undefined} */
  let declared;
  /** @param {Decision} decision */
  const resumes = ({ topic, player }) => topic === began.topic && player === began.player;
  /** @param {Decision} decision */
  const next = (decision) =>
    decision.kind === "ability" && resumes(decision)
      ? waiting.findIndex(({ offer }) => decision.options.some(({ key }) => key === offer))
      : undefined;
  return {
    isOver: (now, decision) => phaseOf(now) !== phaseOf(view) || next(decision) === -1,
    answer(decision) {
      const placing = decision.kind === "move" || decision.kind === "placement";
      // A lone offer that is compulsory is declared by the server, and never asked.
      const made = placing && [declared, waiting[0]].find((step) => step?.unit === decision.unit);
      if (made) {
        if (made !== declared) waiting.shift();
        declared = undefined;
        return Promise.resolve({ choice: made.choice });
      }
      const index = next(decision) ?? -1;
      if (index < 0) return undefined;
      declared = waiting.splice(0, index + 1).at(-1);
      return Promise.resolve({ choice: declared?.offer });
    },
  };
}
