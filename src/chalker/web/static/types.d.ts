// The JSON that the referee and the server hand to the browser.

type Side = "A" | "B";
type Pair<T> = [T, T];
type Zone = "1" | "2" | "3" | "H" | "C";

interface Call {
  kind: string;
  side: Side | null;
  text: string;
}

interface WashersView {
  throws: number;
  in_hand: Pair<number>;
  on_board: Pair<number>;
  running: Pair<number>;
  provisional: Pair<number>;
  stepped_off: Side | null;
  holes: { value: number; washers: Pair<number>; cancelled: number; answer: boolean }[];
}

interface Ruled {
  side: Side;
  zone: Zone;
  counts: boolean;
  points: number;
  why: string;
}

interface TableView {
  hammer: Side | null;
  weights: number;
  ordered: boolean;
  can_fail: boolean;
  values: Record<Zone, number>;
  last: Ruled[];
  last_points: Pair<number> | null;
}

interface View {
  sport: "washers" | "shuffleboard";
  title: string;
  target: number;
  players: Pair<string[]>;
  teams: Pair<string>;
  start: Pair<number>;
  first: Side;
  plays: number;
  round: number;
  end: number;
  throwers: Pair<string>;
  next: Side | null;
  winner: Side | null;
  score: Pair<number>;
  hints: string[];
  needs: string[];
  calls: Call[];
  undo: string | null;
  washers?: WashersView;
  table?: TableView;
}

interface Game {
  id: string;
  version: number;
  epoch: string;
  status: "playing" | "finished" | "abandoned" | "stopped" | "deleted";
  board: { id: string; name: string } | null;
  rematch: string | null;
  match: { event: string; number: number | null; title: string } | null;
  updated: number;
  virtual: VirtualTable | VirtualWashers | null;
  view: View;
}

interface Board {
  id: string;
  name: string;
  sport: string | null;
  game: string | null;
}

interface Room {
  boards: Board[];
  games: string[];
  events: { id: string; name: string; status: string; stamp: string }[];
}

/** What a tap asks for. `label` names it in a list of unsent plays. */
interface Change {
  kind: "play" | "undo" | "rest-missed" | "round" | "unsent";
  body: Record<string, unknown>;
  label: string;
  /** Where the game was when the scorer began to enter it, if that took more than one tap. */
  began?: Moment;
}

/** A place in a game. `plays` is null when only the referee could count them. */
interface Moment {
  version: number;
  epoch: string;
  plays: number | null;
}

/** How a pad reaches its referee, wherever that runs. */
interface Referee {
  /** Resolves to why a whole round was refused, if that is known at once; otherwise to null. */
  send(change: Change): Promise<string | null>;
  /** The view that a play would give. It rejects when the referee refuses or is out of reach. */
  preview(play: string): Promise<View>;
  /** Puts the pad's own words, such as what a frame would score, where the calls go. */
  say?(words: string | null): void;
  /** Where a play that is half entered outlasts the page. */
  draft?: import("./games/pad/draft.js").Draft;
}

interface Misfit {
  detail: string;
  misfits: { number: number; words: string }[];
  ways: {
    way: string;
    words: string;
    score: Pair<number>;
    winner: string | null;
    dropped: number[];
    moved: number[];
  }[];
}

interface OptionField {
  key: string;
  label: string;
  usual: string;
  hint: string;
  words: Pair<string>[];
  number: string | null;
}

interface RuleSet {
  name: string;
  title: string;
  sport: string;
  summary: string;
  options: OptionField[];
}

interface HouseRules {
  id: string;
  name: string;
  rules: string;
  options: Record<string, string>;
}

interface SkillBasis {
  name: string;
  basis: string;
}

/** `before` and `after` are A's chances, and `side` is who gained. */
interface TurningPoint {
  play: number;
  round: number;
  side: Side;
  before: number;
  after: number;
  words: string;
}

interface GameOdds {
  status: "ready";
  version: number;
  win: Pair<number>;
  aims: Record<string, number> | null;
  best: string | null;
  aim_hints: boolean;
  chances: (number | null)[];
  rounds: number[];
  turning_points: TurningPoint[];
  skills: SkillBasis[][];
}

interface NoOdds {
  status: "none";
  detail: string;
}

interface Handicap {
  start: Pair<number>;
  win: Pair<number>;
  win_without: Pair<number>;
}

interface AimChart {
  scores: number[];
  grids: { title: string; aims: (string | null)[][] }[];
}

type Child = Node | string | number | false | null | undefined;

// biome-ignore lint/suspicious/noExplicitAny: JSON whose shape the caller knows
type Json = any;
