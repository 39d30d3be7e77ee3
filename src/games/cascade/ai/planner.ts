/**
 * The opponent: it believes, surveys, meets its obligations, sets a deadline, chooses plans, checks them by the real
 * rules, and mixes. Every tier and persona is this agent with other skills and weights.
 */
import type { AgentKind, Trace } from "../../../core/agent.ts";
import type { Orders } from "../model/orders.ts";
import { absorb, describeAll, type Update } from "../view/update.ts";
import type { View } from "../view/view.ts";
import { playTurn, type Resolved } from "./planner/agenda.ts";
import { believe } from "./planner/belief.ts";
import { characterOf } from "./planner/character.ts";
import { chronicle } from "./planner/chronicle.ts";
import { type Council, convene } from "./planner/council.ts";
import { type Memory, makeMemory } from "./planner/memory.ts";
import { BALANCED, type Persona, weightsOf } from "./planner/personas.ts";
import { SKILLS, switchesOf, type Tier } from "./planner/skills.ts";
import { traceOf } from "./planner/trace.ts";
import { BUDGET } from "./roster.ts";
import { type Atlas, makeAtlas, revise } from "./staff/atlas.ts";
import { remember } from "./staff/memory.ts";

interface Saved {
  readonly view: Update;
  readonly memory: Memory;
}

interface Mind {
  readonly view: View;
  readonly memory: Memory;
  readonly atlas: Atlas;
}

export function makePlanner(name: string, tier: Tier, persona: Persona = BALANCED): AgentKind<Update, Orders> {
  return {
    name,
    version: 1,
    parameters: { ...weightsOf(persona), ...switchesOf(tier) },
    skills: SKILLS,
    budget: BUDGET,
    create({ parameters, salt, memory }) {
      const character = characterOf(parameters, salt);
      const saved = memory as Saved | undefined;
      let mind = saved && makeMind(absorb(undefined, saved.view), saved.memory);
      /** Remembered only once the turn is played, so that deciding a turn twice gives the same orders twice. */
      let resolved: Resolved | undefined;
      let council: Council | undefined;
      return {
        observe(update) {
          const view = absorb(mind?.view, update);
          if (mind?.view === view) revise(mind.atlas, update.explored);
          else mind = makeMind(view, makeMemory(view));
          Object.assign(mind.memory, resolved);
          remember(mind.memory, view, update.events);
          chronicle(mind.memory, view, update.events);
          believe(mind.memory, view, update, mind.atlas, character.weights);
          council = undefined;
        },
        decide(budget) {
          if (!mind) return undefined;
          council = convene(mind.view, mind.memory, mind.atlas, character, budget);
          const turn = playTurn(council, persona.families);
          ({ resolved } = turn);
          return turn.orders;
        },
        save: (): Saved | undefined => mind && { view: describeAll(mind.view), memory: mind.memory },
        trace: (): Trace => (council ? traceOf(council) : { thoughts: [], spent: 0 }),
      };
    },
  };
}

function makeMind(view: View, memory: Memory): Mind {
  return { view, memory, atlas: makeAtlas(view.board) };
}
