/**
 * What an Antagonist adds to `doctrine`. A trick replaces no phase: it puts steps between them and skews weights.
 * So any number of tricks combine in one agent, and where two want the same unit, the earlier step has it.
 */
import type { AgentKind, Weights as Parameters } from "../../../../core/agent.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { WEIGHTS, type Weights } from "../../ai/doctrine/weights.ts";
import { makeDoctrine, PHASES, type Phase } from "../../ai/doctrine.ts";
import type { Orders } from "../../model/orders.ts";
import type { Update } from "../../view/update.ts";
import type { View } from "../../view/view.ts";

export interface Trick<Notes = unknown> {
  /** Its Antagonist's name, and that of its switch. */
  readonly name: string;
  /** Per mille of whatever each of these weights would otherwise be. */
  readonly skew?: Partial<Weights>;
  /** What it remembers as a game starts, as plain data. Its steps may change that. */
  notes(lessons: unknown): Notes;
  readonly steps: readonly { readonly before: Phase; run(plan: Plan, notes: Notes): void }[];
  /** How often it really came off in the turn just played. Ordering it is not enough. `view` has the update in it. */
  played(notes: Notes, update: Update, view: View): number;
}

interface Saved {
  readonly doctrine: unknown;
  readonly notes: readonly unknown[];
  readonly plays: readonly number[];
}

/** `doctrine` with a switch for each of these tricks, all of them `on` (1) or off (0) by default. */
export function makeTrickster(name: string, tricks: readonly Trick[], on: number): AgentKind<Update, Orders> {
  const skills = tricks.map((trick) => trick.name);
  return {
    name,
    version: 100 * makeDoctrine(name, PHASES, WEIGHTS).version + 1,
    parameters: { ...WEIGHTS, ...Object.fromEntries(skills.map((skill) => [skill, on])) },
    skills,
    create(start) {
      const active = tricks.filter((trick) => start.parameters[trick.name]);
      const saved = start.memory as Saved | undefined;
      let notes = saved?.notes ?? active.map((trick) => trick.notes(start.lessons));
      let plays = saved?.plays ?? [];
      /** Kept only once the turn is played, so that deciding a turn twice gives the same orders twice. */
      let draft = notes;
      const phases = PHASES.flatMap((phase) => [
        ...active.flatMap(({ steps }, index) =>
          steps
            .filter(({ before }) => before === phase)
            .map(
              ({ run }): Phase =>
                (plan) =>
                  run(plan, draft[index]),
            ),
        ),
        phase,
      ]);
      /** The plain agent's own, which it keeps up to date. No trick has been played before the first decision. */
      let view: View | undefined;
      phases.push((plan) => {
        view = plan.view;
      });
      const parameters = active.reduce(skewed, start.parameters);
      const plain = makeDoctrine(name, phases, WEIGHTS).create({ ...start, parameters, memory: saved?.doctrine });
      return {
        observe(update) {
          plain.observe(update);
          notes = draft;
          plays = active.map((trick, index) => (view ? trick.played(notes[index], update, view) : 0));
        },
        decide(budget) {
          draft = JSON.parse(JSON.stringify(notes));
          return plain.decide(budget);
        },
        save: (): Saved => ({ doctrine: plain.save(), notes, plays }),
        trace() {
          const each = Object.fromEntries(active.map((trick, index) => [trick.name, plays[index]]));
          const trick = plays.reduce((sum, times) => sum + times, 0);
          return { thoughts: [], spent: 0, ...plain.trace?.(), counts: { ...each, trick } };
        },
      };
    },
  };
}

function skewed(weights: Parameters, { skew = {} }: Trick): Parameters {
  const changes = Object.entries(skew).map(([weight, rate]) => [weight, (weights[weight] * rate) / 1000]);
  return { ...weights, ...Object.fromEntries(changes) };
}
