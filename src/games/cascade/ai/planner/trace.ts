/** The planner's mind, as a record keeps it and the replay viewer draws it. */
import type { Trace } from "../../../../core/agent.ts";
import { REMEMBERED } from "../../view/view.ts";
import type { Aim, Council } from "./council.ts";
import type { Weighed } from "./plans/plan.ts";

/** Where it takes the unseen enemy to be. The map is cut into squares, which are listed row by row. */
export interface BeliefMap {
  /** A square's side, in tiles, and the squares in a row. */
  readonly cell: number;
  readonly columns: number;
  /** One digit for each square: how many of `BELIEF_LEVELS` the force expected on each of its tiles reaches. */
  readonly levels: string;
  /** The rivals' whole force, and the part of that which is out of sight. A fresh Infantry is 100. */
  readonly total: number;
  readonly unseen: number;
}

/** A trace's `detail`. */
export interface Reasoning {
  readonly aim: Aim;
  /** Why its plans were made afresh; null if last turn's went on. */
  readonly replanning: string | null;
  readonly belief: BeliefMap;
  /** Those with `results` were played out on a front, and score in force gained. The rest score by their merit. */
  readonly plans: readonly Weighed[];
}

/** In thousandths of force. */
export const BELIEF_LEVELS = [250, 500, 1000, 2000, 4000, 8000, 20_000, 50_000, 120_000];

/** There is room for 30 proposals and six ways for each of six fronts. */
const MOST = { squares: 1024, thoughts: 40, plans: 66 };
const VERDICTS = ["chosen", "rejected", "blocked"];

export function traceOf(council: Council): Trace {
  const { aim, replanning = null, weighed, thoughts, budget, counts } = council;
  const plans = weighed
    .toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict))
    .slice(0, MOST.plans);
  const detail: Reasoning = { aim, replanning, belief: mapOf(council), plans };
  return { thoughts: thoughts.slice(0, MOST.thoughts), spent: budget.spent, counts, detail };
}

function mapOf({ view, belief, survey }: Council): BeliefMap {
  const { width, height, x, y, size } = view.board.grid;
  let cell = 1;
  while (size > MOST.squares * cell * cell) cell++;
  const columns = Math.ceil(width / cell);
  const squares = new Float64Array(columns * Math.ceil(height / cell));
  const squareOf = (tile: number): number => ((y[tile] / cell) | 0) * columns + ((x[tile] / cell) | 0);
  for (let tile = 0; tile < size; tile++) squares[squareOf(tile)] += belief.hidden[tile];
  for (const { unit, force } of survey.foes)
    if (unit.sight === REMEMBERED) squares[squareOf(unit.tile)] += 1000 * force;
  let [levels, unseen] = ["", 0];
  for (const thousandths of squares) {
    let level = 0;
    while (level < BELIEF_LEVELS.length && thousandths >= BELIEF_LEVELS[level] * cell * cell) level++;
    levels += level;
    unseen += thousandths;
  }
  return { cell, columns, levels, total: belief.total, unseen: Math.floor(unseen / 1000) };
}
