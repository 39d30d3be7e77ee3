/** A recorded match between agents in this thread, made from a seed. The audit and the conformance test examine it. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { InputError } from "../../core/input-error.ts";
import { Match, type Step } from "../../core/match.ts";
import { AgentPlayer, type Briefing, type Player } from "../../core/player.ts";
import { Recorder } from "../../core/record/recorder.ts";
import { makeSecrets, type Secrets, saltFromText } from "../../core/secrets.ts";
import { setupFor } from "../setup.ts";
import type { AnySuite, SetupOptions } from "../suite.ts";

/** A game that runs longer than this is taken to have no end. */
export const MAX_STEPS = 20_000;

export function endless(game: string, seed: string): InputError {
  return new InputError(
    `${game} has not ended after ${MAX_STEPS} steps on seed ${seed}: its outcome needs a turn limit, which resolve must come nearer to even when a seat passes`,
  );
}

export type Connect = (kind: AnyAgentKind, briefing: Briefing) => Player;

export interface Sitting {
  readonly setup: unknown;
  readonly secrets: Secrets;
  readonly match: Match;
  readonly opening: Step;
  readonly kinds: readonly AnyAgentKind[];
  readonly players: readonly Player[];
  readonly recorder: Recorder;
}

export const connectHere: Connect = (kind, briefing) => new AgentPlayer(kind, briefing);

/** Puts `agent` in every seat that it can play, and the suite's own agents in the rest. */
export function sit(suite: AnySuite, options: SetupOptions, agent: AnyAgentKind, connect = connectHere): Sitting {
  const { game } = suite;
  const setup = setupFor(suite, options);
  const kinds = game.seating(setup).map(({ role }) => {
    const plays = ({ roles }: AnyAgentKind): boolean => !roles || role === undefined || roles.includes(role);
    const kind = [agent, ...Object.values(suite.agents)].find(plays);
    if (!kind) throw new InputError(`no agent of ${game.name} plays the role ${role}`);
    return kind;
  });
  const secrets = makeSecrets(saltFromText(options.seed), kinds.length);
  const { match, opening } = Match.start(game, setup, secrets.dice);
  const players = kinds.map((kind, seat) =>
    connect(kind, { seat, salt: secrets.seats[seat], stream: [opening.updates[seat]] }),
  );
  const seats = kinds.map(({ name, version }) => ({ kind: "agent" as const, name, version }));
  const recorder = Recorder.start(match, players, { setup, secrets, seats, opening });
  return { setup, secrets, match, opening, kinds, players, recorder };
}
