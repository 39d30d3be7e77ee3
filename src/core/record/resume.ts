/**
 * Viewing and resuming a record. Neither plays a past turn again, so both outlive a change of rules. A game's
 * code trusts its own worlds and updates, so whatever it throws on a file's is turned into an InputError here.
 */
import type { AnyGame, Seat } from "../game.ts";
import { InputError } from "../input-error.ts";
import { Match, type MatchState, viewOf } from "../match.ts";
import type { Briefing, Memory } from "../player.ts";
import { type GameRecord, oneLine, streamOf } from "./format.ts";

export interface Resumed {
  readonly setup: unknown;
  readonly match: Match;
  /** One for each seat, ready for an AgentPlayer. */
  readonly briefings: readonly Briefing[];
}

/** What a seat knew after a turn, from its stored updates alone. */
export function viewAt<Update, View>(
  game: { absorb(view: View | undefined, update: Update): View },
  record: GameRecord,
  seat: Seat,
  turn: number,
): View {
  return trusting("updates", () => viewOf(game, streamOf(record, seat).slice(0, turn + 1)));
}

/** The match as it stood after the last turn played. It reads every update, so it also serves to vet an import. */
export function resumeRecord(game: AnyGame, record: GameRecord): Resumed {
  const { header, snapshots } = record;
  const setup = setupOf(game, record);
  const snapshot = snapshots[snapshots.length - 1];
  const streams = header.seats.map((_, seat) => streamOf(record, seat));
  const match = trusting("last snapshot or its updates", () => {
    const state: MatchState = { ...JSON.parse(snapshot.state), turn: snapshot.turn };
    const resumed = Match.resume(game, state, streams);
    // A world that loads may still be nonsense. A trial turn finds that out now, and not in the middle of play.
    if (!resumed.outcome) Match.resume(game, state, streams).advance();
    if (!resumed.toAct().every((seat) => streams[seat])) throw new Error("no such seat");
    return resumed;
  });
  if (Boolean(match.outcome) !== Boolean(record.ending) && header.rulesVersion === game.rulesVersion) {
    throw new InputError("the record is damaged: its last snapshot and its ending disagree");
  }
  const memories: (Memory | null)[] = trusting("agents' memories", () => [...JSON.parse(snapshot.memories)]);
  const briefings = header.seats.map(({ parameters, budget }, seat) => {
    const memory = memories[seat] ?? undefined;
    return { seat, salt: header.secrets.seats[seat], stream: streams[seat], memory, parameters, budget };
  });
  return { setup, match, briefings };
}

/** A record's setup, checked by its game. */
export function setupOf(game: AnyGame, { header }: GameRecord): unknown {
  if (header.game !== game.name) throw new InputError(`the record is of ${header.game}, not of ${game.name}`);
  const setup = trusting("setup", () => game.parseSetup(header.setup));
  if (!setup.ok) throw new InputError(`the record's setup is not valid: ${oneLine(setup.reason)}`);
  if (game.seating(setup.value).length !== header.seats.length) {
    throw new InputError("the record's setup is not valid: it has another number of seats");
  }
  return setup.value;
}

function trusting<T>(part: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new InputError(`the record is damaged: the game cannot read its ${part}`, { cause });
  }
}
