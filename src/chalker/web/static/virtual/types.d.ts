// The virtual table's JSON, in inches, seconds and degrees.

/** `distance` is from the far end, and `offset` is right of the centre line as the thrower sees it. */
interface Spot {
  distance: number;
  offset: number;
}

interface Weight extends Spot {
  side: Side;
}

interface Shot {
  speed: number;
  angle: number;
  from: number;
}

interface TableSpec {
  length: number;
  width: number;
  diameter: number;
  foul_line: number;
  lines: Pair<number>;
  deceleration: number;
}

type Leg = [time: number, distance: number, offset: number, along: number, across: number];

interface WeightPath {
  side: Side;
  fate: "rest" | "end" | "gutter" | "short";
  legs: Leg[];
}

/** Enough to draw a throw. */
interface Thrown {
  seconds: number;
  paths: WeightPath[];
}

interface TableThrow extends Thrown {
  side: Side;
  shot: Shot;
  words: string;
  weights: Weight[];
  clears: "turn" | "frame" | null;
}

interface WasherThrow {
  side: Side;
  aim: string;
  lands: number;
  words: string;
}

interface Virtual {
  computer: Side | null;
  levels: Pair<string>;
  wax: string;
  restitution: number;
  seed: number;
  throws: number;
  joins: number;
  due: Side | null;
  last: TableThrow | WasherThrow | null;
}

interface VirtualTable extends Virtual {
  last: TableThrow | null;
  table: TableSpec;
  weights: Weight[];
  in_hand: Pair<number>;
  at_once: number;
  lying: Pair<number>;
}

interface VirtualWashers extends Virtual {
  last: WasherThrow | null;
}

interface CoachedShot extends Thrown {
  shot: Shot;
  kind: "draw" | "block" | "knock" | "tap" | "away";
  words: string;
  win: number;
  points: Pair<number>;
  weights: Weight[];
}

interface ShotMap {
  from: number;
  aims: number[];
  speeds: number[];
  reaches: number[];
  win: number[][];
}

interface BestShots {
  table: TableSpec;
  to_come: number;
  lying: Pair<number>;
  shots: CoachedShot[];
  map: ShotMap;
}
