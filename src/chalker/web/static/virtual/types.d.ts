// The virtual table's own types, and short names for its views.

type Weight = Api["PlacedWeight"];
type Spot = Omit<Weight, "side">;
type Shot = Api["ShotView"];
type TableSpec = Api["TableSpec"];
type Thrown = Pick<Api["ShotResult"], "seconds" | "paths" | "weights">;

/** What a person throws. The computer's throw has neither. */
type Meant = Pick<Api["Throw"], "shot" | "aim">;

/** A sport's table or board, on the page where it is played. */
interface PlayingBoard {
  show(game: Game): void;
  play(game: Game): Promise<void>;
  enable(ready: boolean): void;
  skip?(): void;
}

/** What that page needs of a sport. `i` is a side's place in a pair. */
interface OnScreen {
  board(game: Game, send: ((meant: Meant) => void) | null): PlayingBoard;
  held(game: Game, i: number): Child | Child[];
  soFar(game: Game, i: number): Child | Child[];
  /** Whether the referee's calls are about the last throw. */
  called(game: Game): boolean;
  /** Whether the page should pause before the last throw is cleared away. */
  clears(game: Game): boolean;
  /** How many go in the next throw, if it is a first lot. */
  atOnce(game: Game): number;
  menu(game: Game, playing: boolean): Child[];
}
