/**
 * One decision's access to the rules. Every search goes through it, so all of them share the same imagined worlds
 * and pay for their work alike. A step costs more in a larger world, so one budget takes about as long in any game.
 */
import type { Budget } from "../../core/agent.ts";
import { childSalt, drawFrom, type Salt } from "../../core/draw.ts";
import type { Choice, Seat } from "../../core/game.ts";
import { saveWorld } from "../../core/world.ts";
import { Future, type Joint } from "./future.ts";
import type { GameWith } from "./needs.ts";
import type { Offer } from "./random.ts";
import type { Question } from "./viewer.ts";

export type Searchable = GameWith<"imagine" | "choices">;

/** Gives another seat's orders in an imagined world, and pays for them. Each `sample` has a salt of its own. */
export type Model = (future: Future, seat: Seat, sample: number) => unknown;

/** A step costs 1, and 1 more for each so many characters of the saved world, up to a limit. */
const PRICE = { characters: 1024, most: 64, imagining: 4, choicesPerStep: 8 };
const EVEN = 500;

export class Lookahead {
  readonly game: Searchable;
  readonly seat: Seat;
  readonly seats: number;
  readonly salt: Salt;
  readonly budget: Budget;
  /** What one step costs. */
  readonly price: number;
  /** Whether `imagine` took no draw: nothing is hidden, and there are no dice. */
  certain = true;
  model: Model | undefined;
  private readonly view: unknown;
  private readonly oversight: number;
  private readonly worlds: Future[];

  constructor(game: Searchable, seats: number, { seat, view, salt, budget, parameters }: Question) {
    this.game = game;
    this.seat = seat;
    this.seats = seats;
    this.view = view;
    this.salt = salt;
    this.budget = budget;
    this.oversight = parameters.oversight ?? 0;
    const first = this.invent(0);
    const size = JSON.stringify(saveWorld(game, first.world)).length;
    this.price = Math.min(1 + Math.floor(size / PRICE.characters), PRICE.most);
    this.worlds = [first];
  }

  /** The work that remains. */
  get left(): number {
    return this.budget.limit - this.budget.spent;
  }

  /** An imagined world on which options are compared. It is shared: play on a fork. */
  world(index: number): Future {
    const at = this.certain ? 0 : index;
    this.worlds[at] ??= this.fresh(at);
    return this.worlds[at];
  }

  /** An imagined world for one use. */
  fresh(index: number): Future {
    this.budget.spent += this.certain ? this.price : this.price * PRICE.imagining;
    return this.certain ? this.worlds[0].fork() : this.invent(index);
  }

  play(future: Future, orders: Joint): void {
    this.budget.spent += this.price;
    future.play(orders);
  }

  /** The world after one more step. The given one is unchanged. */
  after(future: Future, orders: Joint): Future {
    const next = future.fork();
    this.play(next, orders);
    return next;
  }

  /** A step's orders with one seat's put in. */
  joint(seat: Seat, orders: unknown, others: Joint = []): unknown[] {
    const joint: unknown[] = [];
    for (let at = 0; at < this.seats; at++) joint.push(at === seat ? orders : others[at]);
    return joint;
  }

  /** Nobody, once the game is over. */
  toAct({ world }: Future): readonly Seat[] {
    return this.game.outcome(world) ? [] : this.game.toAct(world);
  }

  worth({ world }: Future, seat: Seat): number {
    return this.game.outcome(world)?.points[seat] ?? this.game.evaluate?.(world, seat) ?? EVEN;
  }

  /** A seat's choices in an imagined world. */
  offer(future: Future, seat: Seat): Offer {
    const view = future.view(seat);
    return (soFar) => this.choices(view, soFar);
  }

  /** The real choices, less those that a weak level overlooks this turn. It never overlooks them all. */
  readonly own: Offer = (soFar) => {
    const choices = this.choices(this.view, soFar);
    if (this.oversight <= 0) return choices;
    const noticed = choices.filter(({ label }, at) => drawFrom(this.salt, 0, at, label, 1000) >= this.oversight);
    return noticed.length > 0 ? noticed : choices;
  };

  private choices(view: unknown, soFar: unknown): readonly Choice<unknown>[] {
    const choices = this.game.choices(view, soFar);
    this.budget.spent += this.price * Math.ceil(choices.length / PRICE.choicesPerStep);
    return choices;
  }

  private invent(index: number): Future {
    const salt = childSalt(this.salt, "world", index);
    const world = this.game.imagine(this.view, (turn, subject, purpose, below) => {
      if (below > 1) this.certain = false;
      return drawFrom(salt, turn, subject, purpose, below);
    });
    return new Future(this.game, this.seats, world);
  }
}
