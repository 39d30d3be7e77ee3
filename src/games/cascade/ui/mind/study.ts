/** One decision of the planner's, laid beside the truth that it could not see. */
import type { Weights } from "../../../../core/agent.ts";
import type { Mind, Streams } from "../../../../ui/game-ui.ts";
import type { Weighed } from "../../ai/planner/plans/plan.ts";
import type { Reasoning } from "../../ai/planner/trace.ts";
import { WEIGHTS } from "../../ai/planner/weights.ts";
import type { Tile } from "../../model/grid.ts";
import type { Update } from "../../view/update.ts";
import { inSight, ownUnits, type View } from "../../view/view.ts";
import { viewAt } from "../story/chronicle.ts";
import { reasoningIn } from "./reasoning.ts";

/** The rivals' force as it really was, counted as the planner counts it: each fighting unit at its full worth. */
export interface Truth {
  readonly total: number;
  readonly unseen: number;
  /** The unseen part, by tile. */
  readonly hidden: ReadonlyMap<Tile, number>;
}

export interface Study extends Omit<Reasoning, "plans"> {
  /** What the planner knew as it decided. */
  readonly view: View;
  readonly truth: Truth;
  /** Plans for the whole army, the best first. */
  readonly plans: readonly Weighed[];
  /** For each front that was played out: the ways in which it might have fought, the best first. */
  readonly fronts: readonly (readonly Weighed[])[];
}

/** `played` is how many turns had been played when it decided. Nothing for an agent that is not the planner. */
export function studyOf(mind: Mind, streams: Streams<Update>, played: number): Study | undefined {
  const detail = mind.trace?.detail;
  if (detail === undefined) return undefined;
  const views = streams.map((stream) => stream && viewAt(stream, Math.min(played, stream.length - 1)));
  const view = views[mind.seat];
  const reasoning = view && reasoningIn(detail, view.board.grid);
  if (!view || !reasoning) return undefined;
  const ranked = reasoning.plans.toSorted((a, b) => b.score - a.score);
  const rivals = views.flatMap((other) => (other && other.side !== view.side ? other : []));
  return {
    ...reasoning,
    view,
    truth: truthOf(view, rivals, { ...WEIGHTS, ...mind.parameters }),
    plans: ranked.filter(({ results }) => !results),
    fronts: frontsOf(ranked.filter(({ results }) => results)),
  };
}

function truthOf(view: View, rivals: readonly View[], weights: Weights): Truth {
  const hidden = new Map<Tile, number>();
  let [total, unseen] = [0, 0];
  for (const { type, tile } of rivals.flatMap(ownUnits)) {
    if (!type.line) continue;
    const worth = weights[`${type.kind}Worth`];
    total += worth;
    if (inSight(view, tile)) continue;
    unseen += worth;
    hidden.set(tile, (hidden.get(tile) ?? 0) + worth);
  }
  return { total, unseen, hidden };
}

/** The ways of one front are those that would use the same units. */
function frontsOf(played: readonly Weighed[]): Weighed[][] {
  const fronts = new Map<string, Weighed[]>();
  for (const way of played) fronts.set(`${way.from}`, [...(fronts.get(`${way.from}`) ?? []), way]);
  return [...fronts.values()];
}
