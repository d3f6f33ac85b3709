/**
 * The types of what the server sends. docs/protocol.md explains them.
 * @import { Point, Pose } from "./board/plane.js"
 */

/**
 * @typedef {{id: string, name: string}} Named
 * @typedef {Named & {faction: string, alliance: string, matched_play: boolean}} Army
 * @typedef {Named & {rounds: number, matched_play: boolean, doubles: boolean, modules: string[],
 *   module_names: Record<string, string>}} Battlepack
 * @typedef {{armies: Army[], battlepacks: Battlepack[], levels: Named[]}} Catalogue
 * @typedef {{id: string, token: string | null}} Ticket
 * @typedef {"here" | "link" | "computer"} SeatKind
 * @typedef {{player: number, side: number, name: string, kind: SeatKind, level: string | null,
 *   army: string, army_name: string}} Seat
 * @typedef {{winner: number | null, vp: number[], reason: string}} Result
 * @typedef {Ticket & {updated: string, battlepack: string, practice: boolean, guided: boolean,
 *   seats: Seat[], round: number, phase: string, vp: number[], result: Result | null,
 *   superseded: boolean}} Summary
 * @typedef {{army: string, name: string, wins: number, draws: number, losses: number}} ArmyRecord
 * @typedef {{battles: Summary[], next: string | null, damaged: Ticket[], records: ArmyRecord[],
 *   owner: boolean}} BattleList
 */

/**
 * @typedef {{key: string, name: string}} Tag
 * @typedef {Tag & {source: string, timing: string, text: string}} Ability
 * @typedef {Tag & {text: string, command: Ability, note: string | null}} Card
 * @typedef {{name: string, text: string, lasts: string, side: number}} Effect
 * @typedef {{name: string, count: number, holder: string, player: number | null}} Mark
 * @typedef {Tag & {kind: string, points: Point[], radius: number, height: number,
 *   abilities: string[], opaque: boolean, reach?: number}} Outline
 * @typedef {{realm: string, table: Point, objectives: Outline[], terrain: Outline[],
 *   territories: Outline[], areas: Outline[]}} Battlefield
 * @typedef {{number: number, x: number, y: number, facing: number}} Stand
 * @typedef {Tag & {range: number | null, attacks: string, hit: number, wound: number, rend: number,
 *   damage: string, abilities: string[], models: number}} Weapon
 * @typedef {Tag & {player: number, side: number, warscroll: string, kind: string, general: boolean,
 *   status: string, on_table: boolean, size: number, damage: number, keywords: string[],
 *   move: string, health: number, save: number | null, control: number, ward: number | null,
 *   changes: {stat: string, text: string, source: string}[],
 *   models: (Tag & Stand & {elevation: number})[],
 *   bases: number[][], weapons: Weapon[], abilities: Ability[], effects: Effect[], marks: Mark[],
 *   in_combat: string[], did: string[]}} Unit
 * @typedef {Seat & {present: boolean, invite: string | null, marks: Mark[], effects: Effect[],
 *   abilities: Ability[]}} Player
 * @typedef {{name: string, vp: number, hand_size: number, shown: Card[], aside: Card[],
 *   discarded: Card[], scored: Card[]}} Side
 * @typedef {{control: Record<string, {side: number | null, scores: number[]}>, tactics: string[],
 *   vp: {reason: string, points: number}[]}} Forecast
 * @typedef {{id: string, battlepack: string, practice: boolean, guided: boolean,
 *   note: string | null, rounds: number, round: number, phase: string, active: number,
 *   attacker: number, underdog: number | null, result: Result | null, yours: number[],
 *   viewer: number | null, side: number | null, seats: Player[], sides: Side[], hand: Card[],
 *   twist: (Tag & {text: string}) | null, battlefield: Battlefield,
 *   control: Record<string, number | null>, marks: Mark[], units: Unit[], forecast: Forecast,
 *   paused: "rules" | "computer" | null, takes_part: boolean,
 *   can_undo: boolean, spectators: number, waiting: {player: number, computer: boolean} | null,
 *   decision: Decision | null}} View
 */

/**
 * @typedef {Tag & {text: string, things: string[], shapes: Outline[]}} Option
 * @typedef {Option & {ability: Ability, unit: string | null, core: string | null,
 *   leads_to: "move" | "placement" | null}} Offer
 * @typedef {{id: number, player: number, topic: string, prompt: string, forced: boolean,
 *   veiled: boolean, secret: boolean, choice?: unknown, unit: string | null,
 *   ability: (Ability & {unit: string | null}) | null}} Asked
 * @typedef {Asked & {kind: "one", options: Option[], optional: boolean}} OneDecision
 * @typedef {Asked & {kind: "ability", options: Offer[], optional: boolean,
 *   blocked: (Offer & {reason: string, rule: string})[]}} AbilityDecision
 * @typedef {Asked & {kind: "many", options: Option[], least: number, most: number,
 *   ordered: boolean}} ManyDecision
 * @typedef {{model: number, weapon: string, attacks: number, targets: string[],
 *   may_split: boolean}} Line
 * @typedef {Asked & {kind: "targets", lines: Line[]}} TargetsDecision
 * @typedef {Asked & {kind: "move", move: string, distance: number, optional: boolean,
 *   goals: string[]}} MoveDecision
 * @typedef {Asked & {kind: "placement", optional: boolean}} PlacementDecision
 * @typedef {Asked & {kind: "return", most: number, optional: boolean}} ReturnDecision
 * @typedef {Asked & {kind: "pose", outline: Point[] | null}} PoseDecision
 * @typedef {OneDecision | AbilityDecision | ManyDecision | TargetsDecision | MoveDecision
 *   | PlacementDecision | ReturnDecision | PoseDecision} Decision
 */

/**
 * @typedef {{legal: boolean, choice: unknown, error: string | null, rule: string,
 *   models: Stand[]}} Trial
 * @typedef {{choice: unknown, reason: string, models: Stand[]}} Suggestion
 * @typedef {Point[][][]} Region
 * @typedef {{distance: number | null, legal: Region, forbidden: Region, combat: Region}} Zones
 * @typedef {{damage: number, slain: number, destroyed: number, left_out: string[]}} Odds
 * @typedef {{target: string, distance: number, charge: number | null, needs: number | null,
 *   shoot: Odds | null, no_shot: string | null, fight: Odds | null, cover: number[],
 *   obscured: number[]}} Prospect
 * @typedef {{forecast: Forecast, unit: string | null, against: Prospect[],
 *   aimed: (Odds & {target: string})[]}} Preview
 * @typedef {{answer: object, undo: object, resume: object,
 *   suggest: Suggestion, zones: Zones, plan: Trial,
 *   judge: Trial, preview: Preview}} Replies
 */

/**
 * @typedef {{type: "Rolled", name: string, player: Tag, unit: Tag | null, faces: number[],
 *   sides: number, batch: boolean, needs: number | null, floor: number, modifier: number,
 *   modifiers: [source: string, value: number][], result: number, rule: string}} Rolled
 * @typedef {{type: "Moved", unit: Tag, kind: string, paths: [number, Pose[]][]}} Moved
 * @typedef {{type: "Mustered", unit: Tag, player: number, side: number, warscroll: string,
 *   general: boolean, bases_mm: number[][]}} Mustered
 * @typedef {{text: string} & (Rolled | Moved | Mustered
 *   | Battlefield & {type: "BattlefieldSet"}
 *   | {type: "PhaseBegan", round: number, phase: string, active: Tag}
 *   | {type: "Declared", ability: Tag, player: Tag, unit: Tag | null, passive: boolean}
 *   | {type: "Placed", unit: Tag, models: [number, Pose][], returned: boolean}
 *   | {type: "Removed", unit: Tag}
 *   | {type: "Attacked", unit: Tag, target: Tag}
 *   | {type: "Damaged", unit: Tag, amount: number, damage: number}
 *   | {type: "Slain", unit: Tag, model: number}
 *   | {type: "ControlChanged", place: Tag, side: Tag | null}
 *   | {type: "Scored", side: Tag, points: number, vp: number[]}
 *   | {type: "TwistDrawn", twist: Tag, effect: string}
 *   | {type: "Noted" | "Picked" | "Marked" | "TurnScored" | "CardsMoved" | "Ended"})} BattleEvent
 */

export {};
