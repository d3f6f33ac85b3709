/** The review's types, and its figures in words. */

import { capitalised } from "../../lib/words.js";

/**
 * @import { Battlefield, Summary } from "../../protocol.js"
 * @typedef {{round: number, phase: string, choices: number}} When
 * @typedef {When & {chance: number, vp: number[], text: string}} Point
 * @typedef {{key: string, name: string, side: number, bases: number[][]}} Standing
 * @typedef {When & {events: number, cost: number, played: string, better: string,
 *   battlefield: Battlefield, units: Standing[], as_played: Standing[],
 *   as_advised: Standing[]}} Mistake
 * @typedef {{dice: number, passed: number, expected: number}} Tally
 * @typedef {{total: number, error: number, swings: (When & {change: number, text: string})[],
 *   rolls: Record<string, Tally>[]}} Luck
 * @typedef {{summary: Summary, complete: boolean, chances: Point[], mistakes: Mistake[][],
 *   luck: Luck}} Review
 */

/** @param {When} when */
export const whenOf = ({ round, phase }) =>
  round ? `Round ${round}, ${phase}` : capitalised(phase);

/** The size of a change in a chance. @param {number} change */
export const points = (change) => `${Math.round(Math.abs(change) * 100)}%`;

/** The side that a change in side 0's chance helps. @param {number} change */
export const helped = (change) => (change < 0 ? 1 : 0);
