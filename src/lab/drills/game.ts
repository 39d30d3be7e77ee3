/** One game of a drill, played through the ordinary driver until the umpire has ruled on everything. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { drive } from "../../core/driver.ts";
import type { AnyGame } from "../../core/game.ts";
import type { RecordedDrill } from "../../core/record/format.ts";
import { makeSecrets, saltFromText } from "../../core/secrets.ts";
import { seatAgents } from "../seating.ts";
import { type Exercise, idle } from "./drill.ts";
import { stopwatch } from "./stopwatch.ts";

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
  /** Whether the agent thinks in a process of its own. */
  readonly outside?: boolean;
  /** Plays every other seat, in place of the exercise's own enemy. */
  readonly opponent?: AnyAgentKind;
  /** With this, the game is recorded. */
  readonly recorded?: RecordedDrill;
}

export async function playExercise(
  game: AnyGame,
  { setup, seat: tried, enemy, umpire }: Exercise,
  { seed, agent, outside, opponent, recorded }: Deal,
): Promise<{ misses: Miss[]; record?: Uint8Array }> {
  const kinds = game.seating(setup).map((_, seat) => (seat === tried ? agent : (opponent ?? enemy ?? idle)));
  const secrets = makeSecrets(saltFromText(seed), kinds.length);
  const { match, players, startRecord } = seatAgents(game, { setup, secrets, kinds });
  const recorder = recorded && startRecord(recorded);
  match.inspect((world) => umpire.watch(world));
  let elapsed = stopwatch(outside);
  await drive(match, players, {
    stop: () => umpire.finished,
    async onStep(step) {
      match.inspect((world) => umpire.watch(world, step.failures, elapsed()));
      await recorder?.onStep(step);
      elapsed = stopwatch(outside);
    },
  });
  const misses = umpire.verdicts.flatMap(({ text, means, line, ruling }) =>
    ruling?.pass === false ? { expectation: text, means, line, turn: ruling.turn, found: ruling.found } : [],
  );
  return { misses, record: await recorder?.file() };
}
