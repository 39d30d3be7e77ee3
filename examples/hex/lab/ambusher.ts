/** An Antagonist is a plain agent plus one trick. This one hangs back until its enemy walks into reach. */
import type { AgentKind } from "fairfoe";
import type { Antagonist, Tripwire } from "fairfoe/lab";
import { chooseGoals } from "../ai/goals.ts";
import { planner, script } from "../ai/script.ts";
import { chooseOrders, type Plan } from "../ai/tactics.ts";
import { WEIGHTS, type Weights } from "../ai/weights.ts";
import type { View } from "../fog.ts";
import type { Setup } from "../maps.ts";
import { type Orders, strikesIn, WINNING_SCORE } from "../rules.ts";
import { rashMoves } from "./scorecard.ts";

/** How many times warier than the script it is while it waits. */
const WARINESS = 3;
/** It springs once it can strike this many blows in one turn. */
const VOLLEY = 4;

const agent: AgentKind<View, Orders> = {
  ...script,
  name: "ambusher",
  parameters: { ...WEIGHTS, ambush: 1 },
  skills: ["ambush"],
  create: (start) =>
    planner(start, (view) => lieInWait(view, start.parameters as Weights, start.parameters.ambush > 0)),
};

export const ambusher: Antagonist<Setup, View, Orders> = {
  trick: "waits out of reach, so as to strike first",
  agent,
  plain: "script",
  answer: "caution",
  tripwire: "rashness",
};

function lieInWait(view: View, weights: Weights, ambush: boolean): Plan {
  const goals = chooseGoals(view, weights);
  const plain = chooseOrders(view, goals, weights);
  const hasTime = view.score[1 - view.seat] < WINNING_SCORE / 2;
  if (!ambush || !hasTime || strikesIn(plain.orders) >= VOLLEY) return plain;
  const wary = chooseOrders(view, goals, { ...weights, danger: WARINESS * weights.danger });
  const heldBack = wary.orders.some(
    ({ unit, to }) => !plain.orders.some((order) => order.unit === unit && order.to === to),
  );
  return { ...wary, counts: { trick: Number(heldBack) } };
}

/** A score shows that something is wrong, and a tripwire says what. This one reads the measured seat's own updates. */
export const rashness: Tripwire<Setup, View, Orders> = {
  measure: "share that end within reach of two known enemies",
  of: "moves without a strike",
  limit: { most: 0.4 },
  read({ steps, seats: [seat] }) {
    const views: View[] = steps.map(({ updates }) => JSON.parse(updates[seat]));
    const moves = views.slice(1).flatMap((after, step) => rashMoves(views[step], after));
    return { sum: moves.filter((rash) => rash).length, cases: moves.length };
  },
};
