/**
 * A running game with people at it. The table does no I/O: its venue seats the agents, stores the record and carries
 * word to the people, so the same table runs in a Worker or on a server. Agents think while the people do, and a turn
 * is stored before anybody hears of it.
 */
import { drive } from "../core/driver.ts";
import { type AnyGame, accept, type Checked, refuse, type Seat } from "../core/game.ts";
import { InputError } from "../core/input-error.ts";
import { type Failure, Match, type Step } from "../core/match.ts";
import type { Briefing, Player } from "../core/player.ts";
import { type GameRecord, makeRecord, type Occupant, type RecordedDrill } from "../core/record/format.ts";
import { type Autosave, Recorder } from "../core/record/recorder.ts";
import { resumeRecord } from "../core/record/resume.ts";
import type { Secrets } from "../core/secrets.ts";
import { Person } from "./person.ts";
import type { Progress } from "./progress.ts";

/** All that a person is ever told. */
export interface Bulletin extends Progress {
  /** The seat's updates since the last bulletin; in the first, its whole stream. */
  readonly updates: readonly string[];
  /** Whether the table now waits for this seat's orders. */
  readonly toAct: boolean;
  /** Agents that passed this turn without meaning to. Their messages may name hidden things, so they stay in the record. */
  readonly lapses: readonly Pick<Failure, "seat" | "kind">[];
}

export interface Venue {
  seatAgent(occupant: Occupant, briefing: Briefing): Player;
  /** Hears each part of the record that is new. Play stops if it rejects. */
  store(autosave: Autosave, progress: Progress): Promise<void>;
  tell(seat: Seat, bulletin: Bulletin): void;
  /** Sees the true world after each step, and closes the game by returning true. */
  umpire?(world: unknown, step: Step): boolean;
}

export interface NewGame {
  /** Input for the game's `parseSetup`. */
  readonly setup: unknown;
  readonly seats: readonly Occupant[];
  readonly secrets: Secrets;
  readonly drill?: RecordedDrill;
}

export class Table {
  private readonly match: Match;
  private readonly players: readonly Player[];
  private readonly recorder: Recorder;
  private readonly venue: Venue;
  private readonly streams: readonly (readonly string[])[];
  /** The record as it stood after the latest turn. An agent's memory cannot be saved while it thinks. */
  private readonly chunks: Uint8Array[];
  private bookmark: Uint8Array = new Uint8Array();
  private closed: true | undefined;

  /** Throws an InputError for a setup that the game refuses. */
  static start(game: AnyGame, { setup: input, seats, secrets, drill }: NewGame, venue: Venue): Table {
    const checked = game.parseSetup(input);
    if (!checked.ok) throw new InputError(checked.reason);
    const setup = checked.value;
    const count = game.seating(setup).length;
    if (seats.length !== count) throw new InputError(`this setup has ${count} seats, not ${seats.length}`);
    const { match, opening } = Match.start(game, setup, secrets.dice);
    const briefings = seats.map(({ parameters, budget }, seat) => {
      return { seat, salt: secrets.seats[seat], stream: [opening.updates[seat]], parameters, budget };
    });
    const players = seatAll(seats, briefings, venue);
    const recorder = Recorder.start(match, players, { setup, secrets, seats, opening, drill });
    return new Table(match, players, recorder, venue, briefings, []);
  }

  /** Carries on from a record and the chunks that it was read from. Throws an InputError if it is damaged. */
  static resume(game: AnyGame, record: GameRecord, chunks: readonly Uint8Array[], venue: Venue): Table {
    const { match, briefings } = resumeRecord(game, record);
    const players = seatAll(record.header.seats, briefings, venue);
    return new Table(match, players, Recorder.resume(match, players, chunks), venue, briefings, chunks);
  }

  private constructor(
    match: Match,
    players: readonly Player[],
    recorder: Recorder,
    venue: Venue,
    briefings: readonly Briefing[],
    chunks: readonly Uint8Array[],
  ) {
    this.match = match;
    this.players = players;
    this.recorder = recorder;
    this.venue = venue;
    this.streams = briefings.map(({ stream }) => stream);
    this.chunks = [...chunks];
  }

  /** Stores the game, briefs the people and plays to the end, whether or not any person is still in it. */
  async play(): Promise<void> {
    await this.publish(this.streams, []);
    await drive(this.match, this.players, { onStep: (step) => this.conclude(step), stop: () => this.closed === true });
  }

  /**
   * Takes a person's orders for a turn, counted from 1. Refused orders change nothing, and the person may try
   * again. The same orders sent twice count once.
   */
  commit(seat: Seat, turn: number, orders: string): Checked<null> {
    const person = this.players[seat];
    if (!(person instanceof Person)) return refuse("no person sits in this seat");
    if (this.closed) return refuse("the game is over");
    if (turn !== this.match.turn + 1) {
      return refuse(`turn ${turn} ${turn > this.match.turn ? "has not begun" : "has been played"}`);
    }
    if (person.committed !== undefined) {
      return person.committed === orders ? accept(null) : refuse(`orders for turn ${turn} are already in`);
    }
    const checked = this.match.check(seat, orders);
    if (!checked.ok) return checked;
    person.commit(orders);
    return accept(null);
  }

  /** The record up to the latest turn, with any orders drafted since. It holds every secret of the game. */
  file(pending?: unknown): Uint8Array<ArrayBuffer> {
    return makeRecord(this.chunks, this.bookmark, pending);
  }

  private async conclude(step: Step): Promise<void> {
    await this.recorder.onStep(step);
    if (this.match.inspect((world) => this.venue.umpire?.(world, step))) this.closed = true;
    const news = step.updates.map((update) => [update]);
    await this.publish(news, step.failures ?? []);
  }

  private async publish(updates: readonly (readonly string[])[], failures: readonly Failure[]): Promise<void> {
    const progress = { turn: this.match.turn, outcome: this.match.outcome, closed: this.closed };
    const autosave = await this.recorder.autosave();
    this.chunks.push(autosave.chunk);
    this.bookmark = autosave.bookmark;
    await this.venue.store(autosave, progress);
    const acting = this.closed ? [] : this.match.toAct();
    const lapses = failures.map(({ seat, kind }) => ({ seat, kind }));
    for (const [seat, player] of this.players.entries()) {
      if (!(player instanceof Person)) continue;
      this.venue.tell(seat, { ...progress, updates: updates[seat], toAct: acting.includes(seat), lapses });
    }
  }
}

function seatAll(seats: readonly Occupant[], briefings: readonly Briefing[], venue: Venue): Player[] {
  return seats.map((occupant, seat) =>
    occupant.kind === "person" ? new Person() : venue.seatAgent(occupant, briefings[seat]),
  );
}
