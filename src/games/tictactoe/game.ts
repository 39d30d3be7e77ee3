/** Tic-tac-toe: the smallest example of the seat contract. Nothing is hidden, so a view is the board and a seat. */
import { accept, type Game, type Outcome, refuse, type Seat } from "../../core/game.ts";

/** 0–8, row by row. */
export type Cell = number;

export interface Board {
  /** The seat that holds each cell, or null. */
  readonly cells: (Seat | null)[];
  mover: Seat;
  /** The mark made in the latest turn; null after a pass. */
  last: Cell | null;
  turn: number;
}

export interface View extends Board {
  readonly seat: Seat;
}

/** The opening update is a whole view; each later one is the mark just made, or null after a pass. */
export type Update = View | Cell | null;

/** A world remembers whether its seats have had the whole board yet. */
export interface World extends Board {
  fresh: boolean;
}

/** Enough for one seat to finish a game in which the other always passes. */
const TURN_LIMIT = 18;
const SEATING = [{ side: 0 }, { side: 1 }];
const TO_ACT = [[0], [1]];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));

export const tictactoe: Game<Record<string, never>, World, Update, View, Cell> = {
  name: "tictactoe",
  rulesVersion: 1,
  parseSetup: () => accept({}),
  seating: () => SEATING,
  start: () => ({
    cells: [null, null, null, null, null, null, null, null, null],
    mover: 0,
    last: null,
    turn: 0,
    fresh: true,
  }),
  toAct: (world) => TO_ACT[world.mover],

  validate(view, cell) {
    if (typeof cell !== "number" || view.cells[cell] === undefined) return refuse("a move is a cell from 0 to 8");
    return view.cells[cell] === null ? accept(cell) : refuse(`cell ${cell} is taken`);
  },

  resolve(world, orders) {
    world.fresh = false;
    mark(world, orders[world.mover] ?? null);
  },

  report: ({ cells, mover, last, turn, fresh }, seat) =>
    fresh ? { cells: [...cells], mover, last, turn, seat } : last,

  absorb(view, update) {
    if (typeof update === "object" && update) return update;
    if (!view) throw new Error("a stream opens with the whole board");
    mark(view, update);
    return view;
  },

  outcome,
  imagine: ({ cells, mover, last, turn }) => ({ cells: [...cells], mover, last, turn, fresh: true }),
  choices: (view, soFar) =>
    soFar === undefined ? freeCells(view).map((cell) => ({ label: `mark ${cell}`, orders: cell })) : [],
  evaluate: (world, seat) => outcome(world)?.points[seat] ?? 500,
};

export function freeCells({ cells }: Board): Cell[] {
  const free: Cell[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === null) free.push(cell);
  return free;
}

function mark(board: Board, cell: Cell | null): void {
  if (cell !== null) board.cells[cell] = board.mover;
  board.mover = 1 - board.mover;
  board.last = cell;
  board.turn++;
}

function outcome({ cells, turn }: Board): Outcome | undefined {
  for (const line of LINES) {
    const seat = cells[line[0]];
    if (seat === null || seat !== cells[line[1]] || seat !== cells[line[2]]) continue;
    return { points: seat === 0 ? [1000, 0] : [0, 1000], decided: true, reason: "three in a row" };
  }
  return turn >= TURN_LIMIT || !cells.includes(null)
    ? { points: [500, 500], decided: false, reason: "draw" }
    : undefined;
}
