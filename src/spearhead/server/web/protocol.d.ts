// Generated from spearhead.server.outbound by `python -m scripts.page_types`.

export type Decision = OneDecision | AbilityDecision | ManyDecision | TargetsDecision | MoveDecision | PlacementDecision | ReturnDecision | PoseDecision;

export type Region = Array<Array<Array<[number, number]>>>;

export type SeatKind = "here" | "link" | "computer";

export type BattleEvent = Noted | BattlefieldSet | Mustered | PhaseBegan | Declared | Picked | Resolved | Rolled | Moved | Placed | Removed | LineDrawn | Attacked | Damaged | Slain | Marked | ControlChanged | Scored | TurnScored | TwistDrawn | CardsMoved | Ended;

export type Battlefield = Omit<BattlefieldSet, "type" | "text">;

export interface Ability {
  key: string;
  name: string;
  source: string;
  timing: string;
  text: string;
}

export interface AbilityDecision {
  id: string;
  player: number;
  topic: string;
  prompt: string;
  forced: boolean;
  veiled: boolean;
  secret: boolean;
  choice: unknown;
  unit: string | null;
  ability: AbilityInUse | null;
  about: string | null;
  by_hand: ByHand | null;
  layout: unknown;
  routine: Routine | null;
  unspent: Array<string>;
  kind: "ability";
  options: Array<Offer>;
  optional: boolean;
  blocked: Array<BlockedOffer>;
  situation: string | null;
}

export interface AbilityInUse {
  key: string;
  name: string;
  source: string;
  timing: string;
  text: string;
  unit: string | null;
}

export interface AimedOdds {
  damage: number;
  slain: number;
  destroyed: number;
  left_out: Array<string>;
  target: string;
}

export interface Army {
  id: string;
  name: string;
  emblem: string;
  colours: Array<string>;
  faction: string;
  alliance: string;
  matched_play: boolean;
  style: string;
  units: Array<ArmyUnit>;
}

export interface ArmyRecord {
  army: string;
  name: string;
  wins: number;
  draws: number;
  losses: number;
}

export interface ArmyUnit {
  name: string;
  models: number;
}

export interface Asked {
  id: string;
  player: number;
  topic: string;
  prompt: string;
  forced: boolean;
  veiled: boolean;
  secret: boolean;
  choice: unknown;
  unit: string | null;
  ability: AbilityInUse | null;
  about: string | null;
  by_hand: ByHand | null;
  layout: unknown;
  routine: Routine | null;
  unspent: Array<string>;
}

export interface Attacked {
  type: "Attacked";
  text: string;
  unit: Tag;
  target: Tag;
  weapon: string;
  attacks: number;
}

export interface BattleList {
  battles: Array<Summary>;
  next: string | null;
  damaged: Array<Ticket>;
  records: Array<ArmyRecord>;
  owner: boolean;
}

export interface BattlefieldSet {
  type: "BattlefieldSet";
  text: string;
  realm: string;
  table: [number, number];
  objectives: Array<Outline>;
  terrain: Array<Outline>;
  territories: Array<Outline>;
  areas: Array<Outline>;
}

export interface Battlepack {
  id: string;
  name: string;
  rounds: number;
  matched_play: boolean;
  doubles: boolean;
  modules: Array<string>;
  module_names: Record<string, string>;
  house_rules: Array<string>;
}

export interface BattlepackRules {
  id: string;
  name: string;
  tactics: Array<Card>;
  twists: Record<string, Array<Twist>>;
  abilities: Array<Ability>;
}

export interface Battleplan {
  id: string;
  name: string;
  number: number;
  rounds: number;
  scoring: Array<string>;
  twist: Array<Ability>;
  switches: Array<string>;
  inferred: Array<string>;
  notes: string;
}

export interface BattleplanList {
  battleplans: Array<DrawnBattleplan>;
}

export interface BlockedOffer {
  key: string;
  name: string;
  text: string;
  things: Array<string>;
  shapes: Array<Outline>;
  ability: Ability;
  unit: string | null;
  core: "move" | "run" | "retreat" | "shoot" | "charge" | "fight" | "deploy" | null;
  leads_to: "move" | "placement" | null;
  cost: string | null;
  note: string | null;
  chance: number | null;
  futile: string | null;
  reason: string;
  rule: string;
}

export interface BoardView {
  rounds: number;
  round: number;
  phase: string;
  active: number;
  first: number;
  attacker: number;
  underdog: number | null;
  result: Result | null;
  sides: Array<Side>;
  twist: Twist | null;
  battleplan: Battleplan | null;
  battlefield: Landscape;
  control: Record<string, number>;
  marks: Array<Mark>;
  units: Array<Unit>;
}

export interface ByHand {
  name: string;
  owner: string;
  text: string;
}

export interface Card {
  key: string;
  name: string;
  text: string;
  command: Ability;
  note: string | null;
}

export interface CardProgress {
  at: number;
  side: number;
  card: TacticCard;
}

export interface CardsMoved {
  type: "CardsMoved";
  text: string;
  side: Tag;
  verb: string;
  number: number;
  cards: Array<Tag>;
  secret: boolean;
}

export interface Catalogue {
  armies: Array<Army>;
  battlepacks: Array<Battlepack>;
  levels: Array<Level>;
  about: Record<string, string>;
}

export interface Change {
  stat: string;
  text: string;
  source: string;
}

export interface Characteristics {
  move: string;
  health: number;
  save: number | null;
  control: number;
  ward: number | null;
  banishment: number | null;
  coherency: number;
  changes: Array<Change>;
}

export interface Closed {
  type: "closed";
  error: string;
}

export interface Contest {
  side: number | null;
  scores: Array<number>;
}

export interface ControlChanged {
  type: "ControlChanged";
  text: string;
  place: Tag;
  side: Tag | null;
}

export interface Damaged {
  type: "Damaged";
  text: string;
  unit: Tag;
  amount: number;
  damage: number;
  source: Tag | null;
}

export interface Declared {
  type: "Declared";
  text: string;
  ability: Tag;
  player: Tag;
  unit: Tag | null;
  passive: boolean;
}

export interface Done {
}

export interface DrawnBattleplan {
  id: string;
  name: string;
  number: number;
  rounds: number;
  scoring: Array<string>;
  twist: Array<Ability>;
  switches: Array<string>;
  inferred: Array<string>;
  notes: string;
  maps: Array<MapPicture>;
}

export interface Effect {
  name: string;
  text: string;
  lasts: string;
  side: number;
}

export interface Ended {
  type: "Ended";
  text: string;
  winner: Tag | null;
  vp: [number, number];
  reason: string;
}

export interface Forecast {
  control: Record<string, Contest>;
  tactics: Array<string>;
  vp: Array<Points>;
}

export interface GroupPlan {
  steps: Array<GroupStep>;
}

export interface GroupStep {
  offer: string;
  unit: string;
  choice: unknown;
  models: Array<Stand>;
}

export interface Heraldry {
  emblem: string;
  colours: Array<string>;
}

export interface Keyed {
  key: string;
  name: string;
}

export interface Landscape {
  realm: string;
  table: [number, number];
  objectives: Array<Place>;
  terrain: Array<Place>;
  territories: Array<Place>;
  areas: Array<Place>;
}

export interface Level {
  id: string;
  name: string;
  text: string;
}

export interface Line {
  model: number;
  weapon: string;
  attacks: number;
  targets: Array<string>;
  may_split: boolean;
}

export interface LineDrawn {
  type: "LineDrawn";
  text: string;
  points: Array<[number, number]>;
}

export interface ManyDecision {
  id: string;
  player: number;
  topic: string;
  prompt: string;
  forced: boolean;
  veiled: boolean;
  secret: boolean;
  choice: unknown;
  unit: string | null;
  ability: AbilityInUse | null;
  about: string | null;
  by_hand: ByHand | null;
  layout: unknown;
  routine: Routine | null;
  unspent: Array<string>;
  kind: "many";
  options: Array<Option>;
  least: number;
  most: number;
  ordered: boolean;
}

export interface MapPicture {
  table: [number, number];
  objectives: Array<Outline>;
  terrain: Array<Outline>;
  territories: Array<Outline>;
  areas: Array<Outline>;
}

export interface Mark {
  name: string;
  count: number;
  holder: string;
  player: number | null;
  side: number | null;
  status: boolean;
  label: string;
  text: string;
}

export interface Marked {
  type: "Marked";
  text: string;
  name: string;
  holder: Tag;
  count: number;
  status: boolean;
  token: boolean;
  internal: boolean;
  owner: Tag | null;
  taken_by: Tag | null;
  lasts: string;
}

export interface Model {
  key: string;
  name: string;
  number: number;
  x: number | null;
  y: number | null;
  facing: number;
  elevation: number;
  base: Array<number>;
}

export interface MoveDecision {
  id: string;
  player: number;
  topic: string;
  prompt: string;
  forced: boolean;
  veiled: boolean;
  secret: boolean;
  choice: unknown;
  unit: string | null;
  ability: AbilityInUse | null;
  about: string | null;
  by_hand: ByHand | null;
  layout: unknown;
  routine: Routine | null;
  unspent: Array<string>;
  kind: "move";
  move: string;
  distance: number;
  optional: boolean;
  goals: Array<string>;
}

export interface Moved {
  type: "Moved";
  text: string;
  unit: Tag;
  kind: string;
  allowed: number;
  paths: Array<[number, Array<[number, number, number]>]>;
  to_terrain: boolean;
  headings: Array<[number, number]>;
}

export interface Mustered {
  type: "Mustered";
  text: string;
  unit: Tag;
  player: number;
  side: number;
  warscroll: string;
  general: boolean;
  bases_mm: Array<Array<number>>;
  immobile: boolean;
}

export interface Named {
  id: string;
  name: string;
}

export interface Noted {
  type: "Noted";
  text: string;
  note: string;
}

export interface Odds {
  damage: number;
  slain: number;
  destroyed: number;
  left_out: Array<string>;
}

export interface Offer {
  key: string;
  name: string;
  text: string;
  things: Array<string>;
  shapes: Array<Outline>;
  ability: Ability;
  unit: string | null;
  core: "move" | "run" | "retreat" | "shoot" | "charge" | "fight" | "deploy" | null;
  leads_to: "move" | "placement" | null;
  cost: string | null;
  note: string | null;
  chance: number | null;
  futile: string | null;
}

export interface OneDecision {
  id: string;
  player: number;
  topic: string;
  prompt: string;
  forced: boolean;
  veiled: boolean;
  secret: boolean;
  choice: unknown;
  unit: string | null;
  ability: AbilityInUse | null;
  about: string | null;
  by_hand: ByHand | null;
  layout: unknown;
  routine: Routine | null;
  unspent: Array<string>;
  kind: "one";
  pieces: Record<string, Piece>;
  groups: Record<string, string>;
  options: Array<Option>;
  optional: boolean;
}

export interface Option {
  key: string;
  name: string;
  text: string;
  things: Array<string>;
  shapes: Array<Outline>;
}

export interface Outline {
  key: string;
  name: string;
  kind: string;
  points: Array<[number, number]>;
  radius: number;
  height: number;
  abilities: Array<string>;
  opaque: boolean;
  reach: number;
  pieces: Array<Array<[number, number]>>;
}

export interface OwnBattleplan {
  text: string;
  battlepack: string;
  battleplan: DrawnBattleplan;
}

export interface OwnRules {
  marks: Array<Mark>;
  effects: Array<Effect>;
  abilities: Array<Ability>;
}

export interface PhaseBegan {
  type: "PhaseBegan";
  text: string;
  round: number;
  phase: string;
  active: Tag;
}

export interface Picked {
  type: "Picked";
  text: string;
  player: Tag;
  things: Array<Tag>;
}

export interface Piece {
  name: string;
  kind: string;
  points: Array<[number, number]>;
}

export interface Place {
  key: string;
  name: string;
  kind: string;
  points: Array<[number, number]>;
  radius: number;
  height: number;
  abilities: Array<string>;
  opaque: boolean;
  reach: number;
  pieces: Array<Array<[number, number]>>;
  text: string;
}

export interface Placed {
  type: "Placed";
  text: string;
  unit: Tag;
  models: Array<[number, [number, number, number]]>;
  coherency: number;
  returned: boolean;
}

export interface PlacementDecision {
  id: string;
  player: number;
  topic: string;
  prompt: string;
  forced: boolean;
  veiled: boolean;
  secret: boolean;
  choice: unknown;
  unit: string | null;
  ability: AbilityInUse | null;
  about: string | null;
  by_hand: ByHand | null;
  layout: unknown;
  routine: Routine | null;
  unspent: Array<string>;
  kind: "placement";
  optional: boolean;
}

export interface Player {
  player: number;
  side: number;
  name: string;
  kind: "here" | "link" | "computer";
  level: string | null;
  army: string;
  army_name: string;
  marks: Array<Mark>;
  effects: Array<Effect>;
  abilities: Array<Ability>;
  emblem: string;
  colours: Array<string>;
  present: boolean;
  invite: string | null;
}

export interface Points {
  reason: string;
  points: number;
}

export interface PoseDecision {
  id: string;
  player: number;
  topic: string;
  prompt: string;
  forced: boolean;
  veiled: boolean;
  secret: boolean;
  choice: unknown;
  unit: string | null;
  ability: AbilityInUse | null;
  about: string | null;
  by_hand: ByHand | null;
  layout: unknown;
  routine: Routine | null;
  unspent: Array<string>;
  kind: "pose";
  outline: Array<[number, number]> | null;
  piece: Piece | null;
}

export interface Preview {
  forecast: Forecast;
  unit: string | null;
  against: Array<Prospect>;
  aimed: Array<AimedOdds>;
}

export interface PrivateView {
  yours: Array<number>;
  takes_part: boolean;
  viewer: number | null;
  side: number | null;
  hand: Array<Card>;
  forecast: Forecast;
  can_undo: boolean;
  decision: OneDecision | AbilityDecision | ManyDecision | TargetsDecision | MoveDecision | PlacementDecision | ReturnDecision | PoseDecision | null;
}

export interface Prospect {
  target: string;
  distance: number;
  charge: number | null;
  needs: number | null;
  shoot: Odds | null;
  no_shot: string | null;
  fight: Odds | null;
  cover: Array<number>;
  obscured: Array<number>;
}

export interface Refused {
  type: "refused";
  ref: number | null;
  error: string;
  rule: string;
  stale: boolean;
}

export interface Remarks {
  table: [number, number];
  rounds: number;
  mismatch: string | null;
  illegal: Array<number>;
  changed: Array<string>;
}

export interface Removed {
  type: "Removed";
  text: string;
  unit: Tag;
  status: string;
}

export interface Replies {
  answer: Done;
  undo: Done;
  resume: Done;
  suggest: Suggestion;
  zones: Zones;
  plan: Trial;
  together: GroupPlan;
  judge: Trial;
  preview: Preview;
}

export interface Resolved {
  type: "Resolved";
  text: string;
  ability: Tag;
  unit: Tag | null;
}

export interface Result {
  winner: number | null;
  vp: Array<number>;
  reason: string;
}

export interface ReturnDecision {
  id: string;
  player: number;
  topic: string;
  prompt: string;
  forced: boolean;
  veiled: boolean;
  secret: boolean;
  choice: unknown;
  unit: string | null;
  ability: AbilityInUse | null;
  about: string | null;
  by_hand: ByHand | null;
  layout: unknown;
  routine: Routine | null;
  unspent: Array<string>;
  kind: "return";
  most: number;
  optional: boolean;
  slain: Array<number>;
}

export interface Rolled {
  type: "Rolled";
  text: string;
  name: string;
  player: Tag;
  unit: Tag | null;
  faces: Array<number>;
  sides: number;
  batch: boolean;
  needs: number | null;
  floor: number;
  modifier: number;
  modifiers: Array<[string, number]>;
  result: number;
  rule: string;
}

export interface Routine {
  choice: unknown;
  told: string;
}

export interface Scored {
  type: "Scored";
  text: string;
  side: Tag;
  points: number;
  reason: string;
  vp: [number, number];
}

export interface Seat {
  player: number;
  side: number;
  name: string;
  kind: "here" | "link" | "computer";
  level: string | null;
  army: string;
  army_name: string;
}

export interface Sent {
}

export interface SharedView {
  id: string;
  battlepack: string;
  plan_name: string;
  modules: Array<string>;
  practice: boolean;
  guided: boolean;
  rounds: number;
  round: number;
  phase: string;
  active: number;
  first: number;
  attacker: number;
  underdog: number | null;
  result: Result | null;
  sides: Array<Side>;
  twist: Twist | null;
  battleplan: Battleplan | null;
  battlefield: Landscape;
  control: Record<string, number>;
  marks: Array<Mark>;
  units: Array<Unit>;
  note: string | null;
  paused: "changed" | "rewound" | "computer" | null;
  waiting: Waiting | null;
  spectators: number;
}

export interface Side {
  name: string;
  vp: number;
  hand_size: number;
  shown: Array<Card>;
  aside: Array<Card>;
  discarded: Array<Card>;
  scored: Array<Card>;
  tactic_cards: Array<TacticCard>;
}

export interface Slain {
  type: "Slain";
  text: string;
  unit: Tag;
  model: number;
  for_coherency: boolean;
}

export interface Stand {
  number: number;
  x: number;
  y: number;
  facing: number;
}

export interface Stop {
  reason: string;
  rule: string;
}

export interface Story {
  summary: Summary | null;
  armies: Array<Heraldry>;
  events: Array<BattleEvent>;
  tactic_cards: Array<CardProgress>;
}

export interface Suggestion {
  choice: unknown;
  reason: string;
  models: Array<Stand>;
}

export interface Summary {
  id: string;
  battlepack: string;
  plan_name: string;
  modules: Array<string>;
  practice: boolean;
  guided: boolean;
  token: string | null;
  created: string;
  updated: string;
  seats: Array<Seat>;
  round: number;
  phase: string;
  vp: Array<number>;
  result: Result | null;
  superseded: boolean;
  substituted: boolean;
}

export interface TacticCard {
  key: string;
  name: string;
  done: number;
  points: number;
  barred: boolean;
  picked: string;
  steps: Array<TacticStep>;
}

export interface TacticStep {
  rank: string;
  name: string;
  text: string;
  inferred: string;
}

export interface Tag {
  key: string;
  name: string;
}

export interface TargetsDecision {
  id: string;
  player: number;
  topic: string;
  prompt: string;
  forced: boolean;
  veiled: boolean;
  secret: boolean;
  choice: unknown;
  unit: string | null;
  ability: AbilityInUse | null;
  about: string | null;
  by_hand: ByHand | null;
  layout: unknown;
  routine: Routine | null;
  unspent: Array<string>;
  kind: "targets";
  lines: Array<Line>;
}

export interface Terms {
  id: string;
  battlepack: string;
  plan_name: string;
  modules: Array<string>;
  practice: boolean;
  guided: boolean;
}

export interface Ticket {
  id: string;
  token: string | null;
}

export interface Trial {
  legal: boolean;
  choice: unknown;
  error: string | null;
  rule: string;
  models: Array<Stand>;
  stopped: Stop | null;
}

export interface TurnScored {
  type: "TurnScored";
  text: string;
  vp: [number, number];
}

export interface Twist {
  key: string;
  name: string;
  text: string;
}

export interface TwistDrawn {
  type: "TwistDrawn";
  text: string;
  twist: Tag;
  effect: string;
}

export interface Unit {
  key: string;
  name: string;
  move: string;
  health: number;
  save: number | null;
  control: number;
  ward: number | null;
  banishment: number | null;
  coherency: number;
  changes: Array<Change>;
  player: number;
  side: number;
  warscroll: string;
  kind: string;
  general: boolean;
  status: string;
  on_table: boolean;
  placed_on: string | null;
  size: number;
  damage: number;
  keywords: Array<string>;
  models: Array<Model>;
  bases: Array<Array<number>>;
  weapons: Array<Weapon>;
  abilities: Array<Ability>;
  terrain: string;
  effects: Array<Effect>;
  marks: Array<Mark>;
  in_combat: Array<string>;
  did: Array<string>;
}

export interface Update {
  type: "view";
  view: View;
  since: number;
  events: Array<BattleEvent>;
}

export interface View {
  id: string;
  battlepack: string;
  plan_name: string;
  modules: Array<string>;
  practice: boolean;
  guided: boolean;
  rounds: number;
  round: number;
  phase: string;
  active: number;
  first: number;
  attacker: number;
  underdog: number | null;
  result: Result | null;
  sides: Array<Side>;
  twist: Twist | null;
  battleplan: Battleplan | null;
  battlefield: Landscape;
  control: Record<string, number>;
  marks: Array<Mark>;
  units: Array<Unit>;
  note: string | null;
  paused: "changed" | "rewound" | "computer" | null;
  waiting: Waiting | null;
  spectators: number;
  yours: Array<number>;
  takes_part: boolean;
  viewer: number | null;
  side: number | null;
  hand: Array<Card>;
  forecast: Forecast;
  can_undo: boolean;
  decision: OneDecision | AbilityDecision | ManyDecision | TargetsDecision | MoveDecision | PlacementDecision | ReturnDecision | PoseDecision | null;
  seats: Array<Player>;
}

export interface Waiting {
  player: number;
  computer: boolean;
}

export interface Weapon {
  key: string;
  name: string;
  range: number | null;
  attacks: string;
  hit: number;
  wound: number;
  rend: number;
  damage: string;
  abilities: Array<string>;
  models: number;
}

export interface Zones {
  distance: number | null;
  legal: Array<Array<Array<[number, number]>>>;
  forbidden: Array<Array<Array<[number, number]>>>;
  combat: Array<Array<Array<[number, number]>>>;
}
