/** The messages of web/api/review.py and review_move.py, as far as the page reads them. */

export interface Row {
  /** Counted from 1. */
  move: number;
  board: string;
  score: number;
  played: string;
  best: string | null;
  ms: number | null;
  grade: string;
  goal: number;
  /** Of the goal, before the move. */
  chance: number;
  values: Record<string, number>;
  playouts: number;
  unlucky: boolean;
}

export interface Progress {
  /** The graph is whole once the phase is "confirming". */
  phase: "grading" | "confirming";
  share: number;
  total: number;
  /** Those that have changed. */
  rows: Row[];
}

/** A move that is worth a look. */
export interface Moment {
  move: number;
  /** Its grade, or "save". */
  grade: string;
  /** Its part in the diagnosis, or else its grade. */
  title: string;
  figure: string;
}

/** A mistake that playouts confirmed. Directions are those of the board. */
export interface Mistake {
  move: number;
  board: string;
  corner: string;
  along: string;
  played: string;
  best: string;
  goal: number;
  chances: Record<string, number>;
  pattern: string | null;
}

export interface Report {
  moves: number;
  score: number;
  board: string;
  over: boolean;
  won: boolean;
  /** Where the graph ends. */
  chance: number;
  /** The last move, whose grade may depend on how the game ended. */
  last: Row;
  /** Null if no move was graded. */
  accuracy: number | null;
  accuracyText: string | null;
  headline: string[];
  note: string | null;
  ledgers: { goal: number; figures: [string, string][] }[];
  diagnosis: string | null;
  blamed: { move: number; cells: number[]; played: string } | null;
  pattern: string | null;
  patternLabel: string | null;
  opensAt: number;
  moments: Moment[];
  /** Each large tile, and the move that made it. */
  milestones: [number, number][];
  /** Each grade, its count, and its name for that many. */
  tally: [string, number, string][];
  glossary: [string, string][];
  mistakes: Mistake[];
}

/** A review as far as it has got; `report` comes last. */
export interface Review {
  total: number;
  rows: Row[];
  report?: Report;
}

/** What History and Practice keep of a review. */
export interface Summary extends
  Pick<
    Report,
    | "moves"
    | "score"
    | "accuracy"
    | "over"
    | "diagnosis"
    | "pattern"
    | "patternLabel"
    | "mistakes"
  > {
  version: number;
  id: string;
  reviewed: number;
}
