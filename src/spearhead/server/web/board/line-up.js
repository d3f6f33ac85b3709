/** Until there is a battlefield, the armies stand in lines, so that players can look them over. */

/** @import { Figure, Scene } from "./scene.js" */

const GAP = 0.15;
const MARGIN = 1.5;

/** @param {Scene} scene */
export const beforeBattlefield = ({ round, field }) =>
  !round && !field.objectives.length && !field.territories.length;

/** One line for each army, with the first side nearest the player. @param {Scene} scene */
export function lineUp({ figures, field }) {
  const [width, height] = field.table;
  const players = [...new Set([...figures.values()].map((figure) => figure.player))];
  players.forEach((player, line) => {
    const army = [...figures.values()].filter((figure) => figure.player === player);
    const y = height * (1 - (line + 0.5) / players.length);
    const spare = width - 2 * MARGIN - army.reduce((sum, figure) => sum + frontage(figure), 0);
    let x = MARGIN + spare / army.length / 2;
    for (const figure of army) {
      formUp(figure, x, y);
      x += frontage(figure) + spare / army.length;
    }
  });
}

/** @param {Figure} figure */
const files = ({ bases }) => Math.round(Math.sqrt(bases.length));

/** The room that each model takes across the line (0) or along it (1).
 * @param {Figure} figure @param {0 | 1} axis */
const step = ({ bases }, axis) => Math.max(...bases.map((base) => base[1 - axis])) + GAP;

/** @param {Figure} figure */
const frontage = (figure) => files(figure) * step(figure, 0);

/** @param {Figure} figure @param {number} left @param {number} middle */
function formUp(figure, left, middle) {
  const across = files(figure);
  const ranks = Math.ceil(figure.bases.length / across);
  for (const number of figure.bases.keys()) {
    const x = left + ((number % across) + 0.5) * step(figure, 0);
    const y = middle + (Math.floor(number / across) - (ranks - 1) / 2) * step(figure, 1);
    figure.models.set(number, [x, y, 90]);
  }
}
