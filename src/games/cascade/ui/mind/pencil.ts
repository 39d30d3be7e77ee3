/** Which of a study's plans go on the map. All of them at once would hide it, so the rest wait to be asked for. */
import type { Weighed } from "../../ai/planner/plans/plan.ts";
import type { Tile } from "../../model/grid.ts";
import type { Thinking, Thrust } from "../map/thinking.ts";
import type { Study } from "./study.ts";

/** What can be drawn on the map while a mind is open. */
export const SHEETS = ["belief", "plans", "orders"] as const;
export type Sheet = (typeof SHEETS)[number];

const RUNNERS_UP = 3;

export function figure(amount: number): string {
  return Math.round(amount).toLocaleString("en").replace("-", "−");
}

/** A gain or a loss. */
export function signed(amount: number): string {
  return amount > 0 ? `+${figure(amount)}` : figure(amount);
}

/** In the order in which the panel lists them. */
export function everyPlan({ plans, fronts }: Study): Weighed[] {
  const judged = (verdict: Weighed["verdict"]): Weighed[] => plans.filter((plan) => plan.verdict === verdict);
  return [...judged("chosen"), ...fronts.flat(), ...judged("rejected"), ...judged("blocked")];
}

/** Those that it chose, and the best of the rest at other places. A place has one, for it has room for one score. */
export function drawnPlans({ plans, fronts }: Study): Weighed[] {
  const drawn = new Map<Tile, Weighed>();
  const add = (from: readonly Weighed[], verdict: Weighed["verdict"], most: number): void => {
    const room = drawn.size + most;
    for (const plan of from)
      if (plan.verdict === verdict && drawn.size < room && !drawn.has(plan.at)) drawn.set(plan.at, plan);
  };
  add([...plans, ...fronts.flat()], "chosen", Number.POSITIVE_INFINITY);
  add(plans, "rejected", RUNNERS_UP);
  add(plans, "blocked", RUNNERS_UP);
  return [...drawn.values()];
}

/** A plan in hand is drawn whether or not the others are, and of those only the chosen stay, faintly. */
export function thinkingOf(study: Study, sheets: readonly Sheet[], inHand: Weighed | undefined): Thinking {
  const drawn = sheets.includes("plans") ? drawnPlans(study) : [];
  const others = inHand ? drawn.filter((plan) => plan !== inHand && plan.verdict === "chosen") : drawn;
  const thrusts = others.toReversed().map((plan) => thrustOf(plan, inHand ? "faint" : "plain"));
  return {
    seat: study.view.seat,
    belief: sheets.includes("belief") ? study.belief : undefined,
    unseen: sheets.includes("belief") ? [...study.truth.hidden.keys()] : [],
    thrusts: inHand ? [...thrusts, thrustOf(inHand, "bold")] : thrusts,
  };
}

function thrustOf({ from, at, verdict, score, results }: Weighed, weight: Thrust["weight"]): Thrust {
  const sign = { chosen: "✓ ", rejected: "", blocked: "✕" }[verdict];
  const label = verdict === "blocked" ? sign : sign + (results ? signed(score) : figure(score));
  return { from, to: at, verdict, weight, label };
}
