/** The messages of web/api/review.py, as far as the view reads them. */

export interface Row {
  /** Counted from 1. */
  move: number;
  board: string;
  score: number;
  played: string;
  ms: number | null;
  grade: string;
  /** The final score that the engine expects from here; null where it is withheld. */
  outlook: number | null;
  /** The loss in words, of a flagged move only. */
  cost: string | null;
  unlucky: boolean;
  /** Whether it is worth a look: a mistake, or one of the report's `lessons`. */
  lesson: boolean;
}

export interface Report {
  moves: number;
  score: number;
  board: string;
  over: boolean;
  accuracy: number | null;
  figures: [string, string][];
  /** Each grade, its count, and its name for that many. */
  grades: [string, number, string][];
  lessons: number[];
  summary: string;
  pattern: string | null;
  coach: string | null;
  glossary: [string, string][];
  turning_point: { move: number } | null;
  fatal_move: { move: number } | null;
}

/** A review as far as it has got; `report` comes last. */
export interface Review {
  total: number;
  rows: Row[];
  report?: Report;
}

/** What the history shows of a review. */
export interface Summary extends Pick<Report, "moves" | "score" | "accuracy" | "over" | "pattern"> {
  version: number;
  id: string;
  reviewed: number;
}
