/**
 * The opponent: it believes, surveys, meets its obligations, sets a deadline, chooses plans, checks them by the real
 * rules, and mixes. Every tier and persona is this agent with other skills and weights.
 */
import type { AgentKind, Weights as Parameters, Trace } from "../../../core/agent.ts";
import { makeDraw } from "../../../core/draw.ts";
import { OrderClient } from "../../../kit/agenda/client.ts";
import type { Orders } from "../model/orders.ts";
import { absorb, describeAll, type Update } from "../view/update.ts";
import type { View } from "../view/view.ts";
import { type Atlas, makeAtlas, revise } from "./doctrine/atlas.ts";
import { remember } from "./doctrine/memory.ts";
import { intentionsOf } from "./doctrine/plan.ts";
import { weightsFrom } from "./doctrine/weights.ts";
import { COSTS, type Entry, ordersIn, playTurn } from "./planner/agenda.ts";
import { believe } from "./planner/belief.ts";
import { chronicle } from "./planner/chronicle.ts";
import { type Character, convene } from "./planner/council.ts";
import { type Memory, makeMemory } from "./planner/memory.ts";
import { SKILLS, skillsFrom, switchesOf, type Tier } from "./planner/skills.ts";
import { WEIGHTS, type Weights } from "./planner/weights.ts";

interface Saved {
  readonly view: Update;
  readonly memory: Memory;
}

interface Mind {
  readonly view: View;
  readonly memory: Memory;
  readonly atlas: Atlas;
}

/** Unit activations in a turn's rollouts. */
export const BUDGET = 12_000;

export function makePlanner(name: string, tier: Tier, defaults: Parameters = {}): AgentKind<Update, Orders> {
  return {
    name,
    version: 1,
    parameters: { ...WEIGHTS, ...switchesOf(tier), ...defaults },
    skills: SKILLS,
    budget: BUDGET,
    create({ parameters, salt, memory }) {
      const character: Character = {
        weights: weightsFrom(WEIGHTS, parameters) as Weights,
        skills: skillsFrom(parameters),
        draw: makeDraw(salt),
      };
      const saved = memory as Saved | undefined;
      let mind = saved && makeMind(absorb(undefined, saved.view), saved.memory);
      /** Remembered only once the turn is played, so that deciding a turn twice gives the same orders twice. */
      let resolved: Pick<Memory, "intentions" | "resolve"> | undefined;
      let trace: Trace = { thoughts: [], spent: 0 };
      return {
        observe(update) {
          const view = absorb(mind?.view, update);
          if (mind?.view === view) revise(mind.atlas, update.explored);
          else mind = makeMind(view, makeMemory(view));
          Object.assign(mind.memory, resolved);
          remember(mind.memory, view, update.events);
          chronicle(mind.memory, view, update.events);
          believe(mind.memory, view, update, mind.atlas, character.weights);
        },
        decide(budget) {
          if (!mind) return undefined;
          const council = convene(mind.view, mind.memory, mind.atlas, character, budget);
          const client = new OrderClient<Entry>(COSTS, mind.memory.resolve.ledger);
          const orders = ordersIn(playTurn(council, client));
          const commitments = council.plans.map(({ proposal: { kind }, tile, since, via }) => ({
            kind,
            tile,
            since,
            via,
          }));
          const planned = council.replanning ? mind.view.turn : mind.memory.resolve.planned;
          resolved = { intentions: intentionsOf(council), resolve: { commitments, planned, ledger: client.save() } };
          trace = {
            thoughts: council.thoughts,
            spent: budget.spent,
            counts: council.counts,
            detail: { plans: council.weighed },
          };
          return orders;
        },
        save: (): Saved | undefined => mind && { view: describeAll(mind.view), memory: mind.memory },
        trace: () => trace,
      };
    },
  };
}

function makeMind(view: View, memory: Memory): Mind {
  return { view, memory, atlas: makeAtlas(view.board) };
}
