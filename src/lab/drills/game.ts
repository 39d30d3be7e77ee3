/** One game of a drill, played through the ordinary driver until the umpire has ruled on everything. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { drive } from "../../core/driver.ts";
import type { AnyGame } from "../../core/game.ts";
import { Match } from "../../core/match.ts";
import { AgentPlayer } from "../../core/player.ts";
import type { RecordedDrill } from "../../core/record/format.ts";
import { Recorder } from "../../core/record/recorder.ts";
import { makeSecrets, saltFromText } from "../../core/secrets.ts";
import { type Exercise, idle } from "./drill.ts";

/** An expectation that was not met, or a player's fault, which fails the game too. */
export interface Miss {
  readonly expectation: string;
  readonly means?: string;
  /** In the drill's file. */
  readonly line?: number;
  readonly turn: number;
  readonly found: string;
}

export interface Deal {
  readonly seed: string;
  readonly agent: AnyAgentKind;
  /** Plays every other seat, in place of the exercise's own enemy. */
  readonly opponent?: AnyAgentKind;
  /** With this, the game is recorded. */
  readonly recorded?: RecordedDrill;
}

export async function playExercise(
  game: AnyGame,
  { setup, seat: tried, enemy, umpire }: Exercise,
  { seed, agent, opponent, recorded }: Deal,
): Promise<{ misses: Miss[]; record?: Uint8Array }> {
  const kinds = game.seating(setup).map((_, seat) => (seat === tried ? agent : (opponent ?? enemy ?? idle)));
  const secrets = makeSecrets(saltFromText(seed), kinds.length);
  const { match, opening } = Match.start(game, setup, secrets.dice);
  const players = kinds.map(
    (kind, seat) => new AgentPlayer(kind, { seat, salt: secrets.seats[seat], stream: [opening.updates[seat]] }),
  );
  const seats = kinds.map(({ name, version, parameters, budget }) => ({
    kind: "agent" as const,
    name,
    version,
    parameters,
    budget,
  }));
  const recorder = recorded
    ? Recorder.start(match, players, { setup, secrets, seats, opening, drill: recorded })
    : undefined;
  match.inspect((world) => umpire.watch(world));
  let began = performance.now();
  await drive(match, players, {
    stop: () => umpire.finished,
    async onStep(step) {
      match.inspect((world) => umpire.watch(world, step.failures, (performance.now() - began) / 1000));
      await recorder?.onStep(step);
      began = performance.now();
    },
  });
  const misses = umpire.verdicts.flatMap(({ text, means, line, ruling }) =>
    ruling?.pass === false ? { expectation: text, means, line, turn: ruling.turn, found: ruling.found } : [],
  );
  return { misses, record: await recorder?.file() };
}
