/** The messages of web/api/play.py. */

export type Direction = "up" | "down" | "left" | "right";

export interface Animation {
  before: number[];
  /** For every tile, the cell that it left and the cell that it reached. */
  motions: [number, number][];
  /** The cells that hold a merged tile. */
  merges: number[];
  /** The new tile's cell, if one came. */
  spawn: number | null;
}

export interface Turn extends Animation {
  direction: Direction;
  spawn: number;
  points: number;
  /** Merges so far in this run of merging moves. */
  merge_streak: number;
  auto: boolean;
}

export interface Head {
  version: number;
  id: string;
  started: number;
  chunks: number;
  time: number;
  cells: number[];
  score: number;
}

export interface State {
  /** "quiet" changes nothing that is drawn. */
  event: "start" | "resume" | "move" | "blocked" | "undo" | "keep_playing" | "quiet";
  id: string;
  cells: number[];
  hex: string;
  score: number;
  /** The score if this game counts for Best, or else 0. */
  best: number;
  moves: number;
  time: number;
  status: "playing" | "won" | "over";
  over: boolean;
  can_undo: boolean;
  set_up: boolean;
  turn?: Turn;
  save?: Head;
  chunk?: object;
}

/** Whatever JSON the other side of a bridge sends. */
// deno-lint-ignore no-explicit-any
export type Json = any;
