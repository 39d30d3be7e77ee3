/** A recorded match between agents in this thread, made from a seed. The audit and the conformance test examine it. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { InputError } from "../../core/input-error.ts";
import type { Recorder } from "../../core/record/recorder.ts";
import { makeSecrets, saltFromText } from "../../core/secrets.ts";
import { type Cast, type Connect, type Seated, seatAgents } from "../seating.ts";
import { setupFor } from "../setup.ts";
import type { AnySuite, SetupOptions } from "../suite.ts";

/** A game that runs longer than this is taken to have no end. */
export const MAX_STEPS = 20_000;

export function endless(game: string, seed: string): InputError {
  return new InputError(
    `${game} has not ended after ${MAX_STEPS} steps on seed ${seed}: its outcome needs a turn limit, which resolve must come nearer to even when a seat passes`,
  );
}

export interface Sitting extends Cast, Omit<Seated, "startRecord"> {
  readonly recorder: Recorder;
}

/** Puts `agent` in every seat that it can play, and the suite's own agents in the rest. */
export function sit(suite: AnySuite, options: SetupOptions, agent: AnyAgentKind, connect?: Connect): Sitting {
  const { game } = suite;
  const setup = setupFor(suite, options);
  const kinds = game.seating(setup).map(({ role }) => {
    const plays = ({ roles }: AnyAgentKind): boolean => !roles || role === undefined || roles.includes(role);
    const kind = [agent, ...Object.values(suite.agents)].find(plays);
    if (!kind) throw new InputError(`no agent of ${game.name} plays the role ${role}`);
    return kind;
  });
  const secrets = makeSecrets(saltFromText(options.seed), kinds.length);
  const { startRecord, ...seated } = seatAgents(game, { setup, secrets, kinds }, { connect });
  return { setup, secrets, kinds, ...seated, recorder: startRecord() };
}
