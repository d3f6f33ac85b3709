/** The victory points that each side scored in each round. */

/** @param {import("../protocol.js").BattleEvent[]} events @returns {number[][]} By round, then side. */
export function scoresByRound(events) {
  /** @type {number[][]} */
  const rounds = [];
  for (const event of events) {
    if (event.type === "PhaseBegan" && event.round > rounds.length) rounds.push([0, 0]);
    else if (event.type === "Scored") {
      const round = rounds.at(-1);
      if (round) round[Number(event.side.key.slice(1))] += event.points;
    }
  }
  return rounds;
}
