/** Plays a record's orders again from its setup and dice, and requires everything else in it to follow. */
import type { AnyGame, Outcome } from "../game.ts";
import { InputError } from "../input-error.ts";
import { Match, type Step } from "../match.ts";
import { commitment } from "../secrets.ts";
import { type GameRecord, oneLine } from "./format.ts";
import { setupOf } from "./resume.ts";

export interface Verification {
  readonly verified: boolean;
  /** Turns or ticks in the record. */
  readonly turns: number;
  /** Why it is not verified, in one line. */
  readonly reason?: string;
}

/** Never throws, whatever the record holds. */
export function verifyRecord(game: AnyGame, record: GameRecord): Verification {
  const turns = record.steps.length - 1;
  let reason: string | undefined;
  try {
    reason = firstDifference(game, record);
  } catch (error) {
    reason = error instanceof InputError ? error.message : `the rules fail on this record: ${error}`;
  }
  return reason === undefined ? { verified: true, turns } : { verified: false, turns, reason: oneLine(reason) };
}

function firstDifference(game: AnyGame, record: GameRecord): string | undefined {
  const { header, steps, ending } = record;
  if (header.game === game.name && header.rulesVersion !== game.rulesVersion) {
    return `it was played under rules version ${header.rulesVersion} and these are version ${game.rulesVersion}, so it can be viewed and resumed but not verified`;
  }
  if (commitment(header.secrets) !== header.commitment) return "its salts are not those that were committed to";
  const { match, opening } = Match.start(game, setupOf(game, record), header.secrets.dice);
  const snapshots = new Map(record.snapshots.map((snapshot) => [snapshot.turn, snapshot]));
  for (const step of steps) {
    const refusal = step.turn > 0 && submitAll(match, step);
    if (refusal) return `turn ${step.turn}: ${refusal}`;
    const { updates } = step.turn > 0 ? match.advance() : opening;
    const seat = updates.findIndex((update, at) => update !== step.updates[at]);
    if (seat >= 0) return `turn ${step.turn}: the rules give seat ${seat} another update`;
    const state = snapshots.get(step.turn)?.state;
    if (state !== undefined && state !== JSON.stringify(match.save())) {
      return `turn ${step.turn}: the rules give another snapshot`;
    }
  }
  if (wordsOf(match.outcome) !== wordsOf(ending?.outcome)) return "the rules give another outcome";
  return ending && ending.signature !== match.signature() ? "the rules give another signature" : undefined;
}

/** Says what is wrong with the first orders that are refused. */
function submitAll(match: Match, { orders }: Step): string | undefined {
  if (match.outcome) return "the game was already over";
  for (const [seat, text] of orders.entries()) {
    const checked = text === null ? undefined : match.submit(seat, text);
    if (checked && !checked.ok) return `seat ${seat}'s orders are refused (${checked.reason})`;
  }
  return undefined;
}

function wordsOf(outcome: Outcome | undefined): string {
  return JSON.stringify([outcome?.points, outcome?.decided, outcome?.reason]);
}
