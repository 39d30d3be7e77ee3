/**
 * The yardstick opponent: a script with no lookahead. A turn is a list of phases over one plan, and a unit that one
 * phase has ordered is left alone by the later ones, so a variant is this list with a phase added or replaced.
 */

import type { AgentKind, Thought } from "../../../core/agent.ts";
import type { Orders } from "../model/orders.ts";
import { absorb, describeAll, type Update } from "../view/update.ts";
import type { View } from "../view/view.ts";
import { buildArmy } from "./doctrine/army.ts";
import { guardCapital } from "./doctrine/capital.ts";
import { raiseGreatWork } from "./doctrine/great-work.ts";
import { manoeuvre } from "./doctrine/manoeuvre.ts";
import { formGroups } from "./doctrine/muster.ts";
import { listErrands, listObjectives } from "./doctrine/objectives.ts";
import type { Plan } from "./doctrine/plan.ts";
import { strike } from "./doctrine/strike.ts";
import { WEIGHTS, type Weights } from "./doctrine/weights.ts";
import { type Atlas, makeAtlas, revise } from "./staff/atlas.ts";
import { flyBombers } from "./staff/bombers.ts";
import { raiseCadre, sendCadre } from "./staff/cadre.ts";
import { readClock, vote } from "./staff/clock.ts";
import { levy, raze } from "./staff/decrees.ts";
import { raiseDepot, sendDepots } from "./staff/depots.ts";
import { intentionsOf, makeDesk, ordersOf } from "./staff/desk.ts";
import { keepCities, restWorn } from "./staff/garrisons.ts";
import { fireGuns } from "./staff/guns.ts";
import { type Intentions, type Memory, makeMemory, remember } from "./staff/memory.ts";
import { garrison, raiseFlak, raiseMilitia } from "./staff/occupation.ts";
import { overrun } from "./staff/overrun.ts";
import { invest } from "./staff/projects.ts";
import { scout } from "./staff/scouting.ts";
import { weightsFrom } from "./staff/weights.ts";

export type Phase = (plan: Plan) => void;

export const PHASES: readonly Phase[] = [
  readClock,
  vote,
  listObjectives,
  listErrands,
  garrison,
  restWorn,
  keepCities,
  sendCadre,
  sendDepots,
  formGroups,
  overrun,
  strike,
  manoeuvre,
  fireGuns,
  flyBombers,
  scout,
  raze,
  levy,
  raiseGreatWork,
  raiseMilitia,
  guardCapital,
  raiseFlak,
  raiseCadre,
  raiseDepot,
  invest,
  buildArmy,
];

/** The trace keeps this many of each phase's thoughts, the weightiest. */
const THOUGHTS_PER_PHASE = 4;

interface Saved {
  readonly view: Update;
  readonly memory: Memory;
}

interface Mind {
  readonly view: View;
  readonly memory: Memory;
  readonly atlas: Atlas;
}

export const doctrine: AgentKind<Update, Orders> = makeDoctrine("doctrine", PHASES, WEIGHTS);

/** An agent that runs these phases each turn, with these weights as its defaults. */
export function makeDoctrine(name: string, phases: readonly Phase[], defaults: Weights): AgentKind<Update, Orders> {
  return {
    name,
    version: 4,
    parameters: defaults,
    create({ parameters, memory }) {
      const weights = weightsFrom(defaults, parameters);
      const saved = memory as Saved | undefined;
      let mind = saved && makeMind(absorb(undefined, saved.view), saved.memory);
      /** Remembered only once the turn is played, so that deciding a turn twice gives the same orders twice. */
      let intended: Intentions | undefined;
      let thoughts: readonly Thought[] = [];
      return {
        observe(update) {
          const view = absorb(mind?.view, update);
          if (mind?.view === view) revise(mind.atlas, update.explored);
          else mind = makeMind(view, makeMemory(view));
          remember(mind.memory, view, update.events);
          mind.memory.intentions = intended ?? mind.memory.intentions;
        },
        decide() {
          if (!mind) return undefined;
          const plan = { ...makeDesk(mind.view, mind.memory, mind.atlas, weights), weights };
          thoughts = phases.flatMap((phase) => {
            phase(plan);
            return plan.thoughts
              .splice(0)
              .sort((a, b) => (b.score ?? 0) - (a.score ?? 0))
              .slice(0, THOUGHTS_PER_PHASE);
          });
          intended = intentionsOf(plan);
          return ordersOf(plan);
        },
        save: (): Saved | undefined => mind && { view: describeAll(mind.view), memory: mind.memory },
        trace: () => ({ thoughts, spent: 0 }),
      };
    },
  };
}

function makeMind(view: View, memory: Memory): Mind {
  return { view, memory, atlas: makeAtlas(view.board) };
}
