/** One game, played through the driver and written down if a record is wanted. */
import { childSalt } from "../../core/draw.ts";
import { drive } from "../../core/driver.ts";
import type { AnyGame, Seat } from "../../core/game.ts";
import type { Listener, Match, Step } from "../../core/match.ts";
import { makeSecrets, type Secrets, saltFromText } from "../../core/secrets.ts";
import { endless, MAX_STEPS } from "../audit/sitting.ts";
import { type Cast, seatAgents } from "../seating.ts";
import type { Played } from "../suite/antagonist.ts";

/** Everything that decides how one game goes. */
export interface Deal extends Cast {
  readonly seed: string;
  /** The seats of the agent that is being measured. */
  readonly seats: readonly Seat[];
}

export interface PlayOptions {
  readonly record?: boolean;
  /** Leaves `steps` with only the first and the last. Holding all of a long game's is work for the collector. */
  readonly forget?: boolean;
  /** Hears every step, the opening one included. */
  readonly onStep?: (step: Step) => void;
  readonly listener?: Listener;
}

export interface PlayedGame extends Played<unknown> {
  /** As the game left it. */
  readonly match: Match;
  /** Its record, if one was asked for. */
  readonly file?: Uint8Array;
}

/**
 * The salts of each of a seed's games. They share their dice, so that luck cancels, but not their agents' salts: a
 * mirror would repeat itself.
 */
export function secretsOf(seed: string, key = ""): (rotation: number, seats: number) => Secrets {
  const root = saltFromText(JSON.stringify([seed, key]));
  const { dice } = makeSecrets(root, 0);
  return (rotation, seats) => ({ dice, seats: makeSecrets(childSalt(root, "rotation", rotation), seats).seats });
}

export async function playGame(game: AnyGame, deal: Deal, options: PlayOptions = {}): Promise<PlayedGame> {
  const { seed, setup, secrets, seats } = deal;
  const { record, forget, onStep, listener } = options;
  const { match, opening, players, startRecord } = seatAgents(game, deal, { listener });
  const recorder = record ? startRecord() : undefined;
  const steps = [opening];
  onStep?.(opening);
  await drive(match, players, {
    stop: () => match.turn >= MAX_STEPS,
    onStep(step) {
      steps[forget ? 1 : steps.length] = step;
      onStep?.(step);
      return recorder?.onStep(step);
    },
  });
  const { outcome } = match;
  if (!outcome) throw endless(game.name, seed);
  return { seed, setup, secrets, steps, outcome, seats, match, file: recorder && (await recorder.file()) };
}
