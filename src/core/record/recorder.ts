/**
 * Writes a match down as it is played.
 *
 * A snapshot of every turn would soon outweigh the game, so only every tenth joins the chunks. The latest one is
 * a bookmark, which a store keeps apart and overwrites, and which `makeRecord` puts at the end of a file.
 */
import type { Match, Step } from "../match.ts";
import type { Player } from "../player.ts";
import { commitment, type Secrets } from "../secrets.ts";
import {
  joinBytes,
  makeRecord,
  type Occupant,
  oneLine,
  packLines,
  RECORD_FORMAT,
  type RecordedDrill,
} from "./format.ts";
import { isReadable } from "./unpack.ts";

const SNAPSHOT_TURNS = 10;
const SNAPSHOT_TICKS = 500;

export interface RecordStart {
  /** As `parseSetup` returned it. */
  readonly setup: unknown;
  readonly secrets: Secrets;
  readonly seats: readonly Occupant[];
  readonly opening: Step;
  readonly drill?: RecordedDrill;
}

/** What a store writes, in one transaction, to be up to date. Either part may be empty. */
export interface Autosave {
  /** Goes after the chunks stored so far. */
  readonly chunk: Uint8Array;
  /** Replaces the stored bookmark. */
  readonly bookmark: Uint8Array;
}

export class Recorder {
  private readonly match: Match;
  private readonly players: readonly Pick<Player, "save">[];
  private readonly chunks: Uint8Array[];
  /** How many of the chunks a store has already. */
  private stored: number;
  private lines: string[] = [];
  private snapshotTurn = -1;

  static start(match: Match, players: readonly Pick<Player, "save">[], start: RecordStart): Recorder {
    const { setup, secrets, opening } = start;
    const seats = start.seats.map((occupant) => ({ ...occupant, name: oneLine(occupant.name) }));
    const { name: game, rulesVersion } = match.game;
    const drill = start.drill && { ...start.drill, file: oneLine(start.drill.file) };
    const header = { game, rulesVersion, setup, secrets, commitment: commitment(secrets), seats, drill };
    const recorder = new Recorder(match, players, []);
    recorder.lines.push(JSON.stringify({ fairfoe: RECORD_FORMAT, ...header }));
    recorder.write(opening);
    return recorder;
  }

  /** Carries on after the chunks of a resumed match. A whole file serves as one chunk. */
  static resume(match: Match, players: readonly Pick<Player, "save">[], chunks: readonly Uint8Array[]): Recorder {
    return new Recorder(match, players, [...chunks]);
  }

  private constructor(match: Match, players: readonly Pick<Player, "save">[], chunks: Uint8Array[]) {
    this.match = match;
    this.players = players;
    this.chunks = chunks;
    this.stored = chunks.length;
  }

  /** For `drive`. Wait for what it returns before the match goes on. */
  readonly onStep = (step: Step): Promise<void> | undefined => {
    this.write(step);
    const { game, outcome } = this.match;
    const due = outcome || step.turn % (game.delay === undefined ? SNAPSHOT_TURNS : SNAPSHOT_TICKS) === 0;
    return due ? this.closeChunk() : undefined;
  };

  /**
   * What is new since the last call. Call it between a step and the players' next decisions (before `drive`,
   * within its `onStep`, or once it has returned), or an agent is saved with a decision that the match has not had.
   */
  async autosave(): Promise<Autosave> {
    const bookmark = await this.bookmark();
    const chunk = joinBytes(this.chunks.slice(this.stored));
    this.stored = this.chunks.length;
    return { chunk, bookmark };
  }

  /** The whole file so far. Call it at the same moments as `autosave`. */
  async file(pending?: unknown): Promise<Uint8Array<ArrayBuffer>> {
    return makeRecord(this.chunks, await this.bookmark(), pending);
  }

  private write({ turn, orders, updates, failures, traces }: Step): void {
    this.lines.push(JSON.stringify({ step: turn, orders, failures, traces }), ...updates);
    const { outcome } = this.match;
    if (outcome) this.lines.push(JSON.stringify({ ending: { outcome, signature: this.match.signature() } }));
  }

  private async closeChunk(): Promise<void> {
    const snapshot = await this.snapshot();
    this.lines.push(...snapshot);
    this.snapshotTurn = this.match.turn;
    this.pack();
  }

  private async bookmark(): Promise<Uint8Array> {
    this.pack();
    return this.snapshotTurn === this.match.turn ? new Uint8Array() : packLines(await this.snapshot());
  }

  private async snapshot(): Promise<string[]> {
    const state = this.match.save();
    const memories = JSON.stringify(await Promise.all(this.players.map((player) => player.save())));
    // Memory past a reader's limits would cost the whole file. Without it, agents read their updates again.
    return [JSON.stringify({ snapshot: state.turn }), JSON.stringify(state), isReadable(memories) ? memories : "[]"];
  }

  private pack(): void {
    if (this.lines.length > 0) this.chunks.push(packLines(this.lines));
    this.lines = [];
  }
}
