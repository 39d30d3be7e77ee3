/**
 * One game in progress: the only holder of a world. Orders come in as JSON text through one door, which checks
 * them against a view built from the seat's own stream; updates go out as JSON text. It waits for nobody and does
 * no I/O: `drive` decides when it advances.
 */
import type { Trace } from "./agent.ts";
import type { Salt } from "./draw.ts";
import { type AnyGame, type Checked, type Outcome, refuse, type Seat } from "./game.ts";
import { loadWorld, saveWorld, signWorld } from "./world.ts";

/** The longest orders that one seat may send for one turn, in characters. */
export const MAX_ORDERS_LENGTH = 4_000_000;

export interface Failure {
  readonly seat: Seat;
  readonly kind: "threw" | "hung" | "refused";
  readonly message: string;
}

/** Everything that crossed the seats' boundaries in one turn or tick. Arrays are indexed by seat. */
export interface Step {
  /** Turns played so far. Step 0 has the opening updates and no orders. */
  readonly turn: number;
  /** The accepted orders that arrived in this step; null for a pass. */
  readonly orders: readonly (string | null)[];
  readonly updates: readonly string[];
  readonly failures?: readonly Failure[];
  readonly traces?: readonly (Trace | null)[];
}

/** A match between two steps, as plain data. */
export interface MatchState {
  readonly turn: number;
  readonly world: unknown;
  /** In real time, the checked orders still waiting out the delay: oldest tick first, then by seat. */
  readonly delayed: readonly (readonly unknown[])[];
}

/** Hears each update just before the match folds it into that seat's view. It must neither change nor keep them. */
export type Listener = (seat: Seat, update: unknown, view: unknown) => void;

export class Match {
  readonly game: AnyGame;
  /** Turns or ticks played. */
  turn: number;
  outcome: Outcome | undefined;
  private readonly world: unknown;
  private readonly views: unknown[];
  private readonly delayed: unknown[][];
  private texts: (string | null)[];
  private orders: unknown[];
  private listener: Listener | undefined;

  /** A new match, and its opening step. */
  static start(game: AnyGame, setup: unknown, dice: Salt, listener?: Listener): { match: Match; opening: Step } {
    const views = filled<unknown>(game.seating(setup).length, undefined);
    const match = new Match(game, game.start(setup, dice), 0, views, []);
    match.listener = listener;
    return { match, opening: { turn: 0, orders: filled(views.length, null), updates: match.report() } };
  }

  /** Carries on from a saved state. `streams` holds each seat's updates up to that turn. */
  static resume(game: AnyGame, state: MatchState, streams: readonly (readonly string[])[]): Match {
    const views = streams.map((stream) => viewOf(game, stream));
    const delayed = state.delayed.map((tick) => tick.map((orders) => copyPlain(orders) ?? undefined));
    return new Match(game, loadWorld(game, state.world), state.turn, views, delayed);
  }

  private constructor(game: AnyGame, world: unknown, turn: number, views: unknown[], delayed: unknown[][]) {
    this.game = game;
    this.world = world;
    this.turn = turn;
    this.views = views;
    this.delayed = delayed;
    this.texts = filled(views.length, null);
    this.orders = filled(views.length, undefined);
    this.outcome = game.outcome(world);
  }

  toAct(): readonly Seat[] {
    return this.outcome ? [] : this.game.toAct(this.world);
  }

  /** Whether `submit` would accept these orders, and if not, why not. */
  check(seat: Seat, text: string): Checked<unknown> {
    if (!this.toAct().includes(seat)) return refuse(this.outcome ? "the game is over" : "this seat is not to act");
    if (text.length > MAX_ORDERS_LENGTH) return refuse(`orders are longer than ${MAX_ORDERS_LENGTH} characters`);
    let orders: unknown;
    try {
      orders = JSON.parse(text);
    } catch {
      return refuse("orders are not JSON");
    }
    return this.game.validate(this.views[seat], orders);
  }

  /** Takes a seat's orders for this step in place of any earlier ones. Refused orders change nothing. */
  submit(seat: Seat, text: string): Checked<unknown> {
    const checked = this.check(seat, text);
    if (checked.ok) {
      this.texts[seat] = text;
      this.orders[seat] = checked.value;
    }
    return checked;
  }

  /** Plays one turn or tick. A seat that submitted nothing passes. */
  advance(): Step {
    if (this.outcome) throw new Error("the game is over");
    const { game, texts, views } = this;
    const due = game.delay ? this.afterDelay(game.delay) : this.orders;
    this.texts = filled(views.length, null);
    this.orders = filled(views.length, undefined);
    game.resolve(this.world, due);
    this.turn++;
    this.outcome = game.outcome(this.world);
    return { turn: this.turn, orders: texts, updates: this.report() };
  }

  /** The state after the latest step. Orders submitted since then are not part of it. */
  save(): MatchState {
    const delayed = this.delayed.map((tick) => tick.map((orders) => copyPlain(orders)));
    return { turn: this.turn, world: saveWorld(this.game, this.world), delayed };
  }

  signature(): string {
    return signWorld(this.game, this.world);
  }

  /** Shows the true world and the seats' views to the lab's instruments. Players never get here. */
  inspect<T>(look: (world: unknown, views: readonly unknown[]) => T): T {
    return look(this.world, this.views);
  }

  private afterDelay(delay: number): unknown[] {
    this.delayed.push(this.orders);
    return (this.delayed.length > delay && this.delayed.shift()) || filled(this.views.length, undefined);
  }

  private report(): string[] {
    const { game, views } = this;
    const updates: string[] = [];
    for (let seat = 0; seat < views.length; seat++) {
      const update = JSON.stringify(game.report(this.world, seat));
      const parsed = JSON.parse(update);
      this.listener?.(seat, parsed, views[seat]);
      views[seat] = game.absorb(views[seat], parsed);
      updates.push(update);
    }
    return updates;
  }
}

/** The view that a seat's updates add up to. */
export function viewOf<Update, View>(
  game: { absorb(view: View | undefined, update: Update): View },
  stream: readonly string[],
): View {
  let view = game.absorb(undefined, JSON.parse(stream[0]));
  for (let turn = 1; turn < stream.length; turn++) view = game.absorb(view, JSON.parse(stream[turn]));
  return view;
}

function copyPlain(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null));
}

function filled<T>(length: number, value: T): T[] {
  const list: T[] = [];
  for (let i = 0; i < length; i++) list.push(value);
  return list;
}
