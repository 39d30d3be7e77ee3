/**
 * The one loop that plays a match, for the page, the server and the lab.
 *
 * It asks every seat before it applies any orders, and awaits only what is really a promise, so a game between
 * agents in one thread runs at the speed of plain calls. A player that throws, hangs or gives illegal orders
 * passes, and the step says so.
 */
import type { Trace } from "./agent.ts";
import type { Seat } from "./game.ts";
import type { Failure, Match, Step } from "./match.ts";
import { type Decision, Hang, type Player } from "./player.ts";

const MAX_MESSAGE_LENGTH = 1000;

export interface DriveOptions {
  /** Hears each step once every player has been sent its update. Play waits for a promise that it returns. */
  readonly onStep?: (step: Step) => unknown;
  /** Asked before each step; true pauses the match, and another `drive` carries on. */
  readonly stop?: () => boolean;
  /**
   * Real time: settles when the next tick is due. With a clock nobody waits for a player, and a late answer
   * counts in the tick at which it arrives.
   */
  readonly clock?: () => Promise<void>;
}

/** Plays until the game ends or `stop` says so. Each player has already had its seat's updates so far. */
export async function drive(match: Match, players: readonly Player[], options: DriveOptions = {}): Promise<void> {
  const { onStep, stop, clock } = options;
  const round = new Round(match, players);
  while (!match.outcome && !stop?.()) {
    const answers = round.ask();
    if (clock) await clock();
    else if (answers) await Promise.all(answers);
    const step = round.play();
    const heard = onStep?.(step);
    if (heard instanceof Promise) await heard;
  }
  round.close();
}

/** The answers to one step, gathered as they come. */
class Round {
  private readonly match: Match;
  private readonly players: readonly Player[];
  /** Seats with an answer on its way, or one that came late and is already in for this step. */
  private readonly busy: ("thinking" | "answered" | undefined)[] = [];
  private failures: Failure[] | undefined;
  private traces: (Trace | null)[] | undefined;
  private open = true;

  constructor(match: Match, players: readonly Player[]) {
    this.match = match;
    this.players = players;
  }

  /** Asks each seat that is to act and is not busy. Returns the answers that are yet to come. */
  ask(): Promise<void>[] | undefined {
    let coming: Promise<void>[] | undefined;
    for (const seat of this.match.toAct()) {
      if (this.busy[seat]) continue;
      const player = this.players[seat];
      if (!player) throw new Error(`seat ${seat} is to act, and there is no such seat`);
      let answer: Decision | Promise<Decision>;
      try {
        answer = player.decide();
      } catch (error) {
        this.failWith(seat, error);
        continue;
      }
      if (answer instanceof Promise) {
        coming ??= [];
        coming.push(this.await(seat, answer));
      } else this.take(seat, answer);
    }
    return coming;
  }

  /** Advances the match and sends each player its update. */
  play(): Step {
    const { failures, traces, players } = this;
    const step = this.match.advance();
    for (let seat = 0; seat < players.length; seat++) {
      if (this.busy[seat] === "answered") this.busy[seat] = undefined;
      players[seat].receive(step.updates[seat]);
    }
    if (!failures && !traces) return step;
    this.failures = this.traces = undefined;
    failures?.sort((a, b) => a.seat - b.seat);
    return { ...step, ...(failures && { failures }), ...(traces && { traces }) };
  }

  /** Answers that come after this are dropped. */
  close(): void {
    this.open = false;
  }

  private await(seat: Seat, answer: Promise<Decision>): Promise<void> {
    this.busy[seat] = "thinking";
    return answer.then(
      (decision) => this.take(seat, decision),
      (error) => this.failWith(seat, error),
    );
  }

  private take(seat: Seat, { orders, trace }: Decision): void {
    this.busy[seat] = "answered";
    if (!this.open) return;
    if (trace) {
      this.traces ??= this.players.map(() => null);
      this.traces[seat] = trace;
    }
    if (orders === undefined) return;
    const checked = this.match.submit(seat, orders);
    if (!checked.ok) this.fail({ seat, kind: "refused", message: checked.reason });
  }

  private failWith(seat: Seat, error: unknown): void {
    this.busy[seat] = "answered";
    this.fail({ seat, kind: error instanceof Hang ? "hung" : "threw", message: messageOf(error) });
  }

  private fail(failure: Failure): void {
    this.failures ??= [];
    this.failures.push(failure);
  }
}

/** An agent can throw anything, and a record must still be able to hold it. */
export function messageOf(error: unknown): string {
  try {
    return String(error instanceof Error ? error.message : error).slice(0, MAX_MESSAGE_LENGTH);
  } catch {
    return "something that has no text";
  }
}
