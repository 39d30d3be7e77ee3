/**
 * An imagined world, with what each seat has been told in it.
 *
 * `report` may give only the latest step's news, so a seat's view is the sum of every report since the world was
 * imagined. Reports are taken only when play goes on past a step, and summed only when a view is asked for: the many
 * worlds that are just scored and dropped pay for neither.
 */
import type { AnyGame, Seat } from "../../core/game.ts";
import { copyWorld } from "../../core/world.ts";

/** One step's reports by seat, as JSON text, and those before it. Forks share their past. */
interface News {
  readonly updates: readonly string[];
  readonly before: News | undefined;
}

/** Each seat's orders for one step. */
export type Joint = readonly unknown[];

export class Future {
  readonly world: unknown;
  private readonly game: AnyGame;
  private readonly seats: number;
  private past: News | undefined;
  private present: News | undefined;
  private readonly views: { view: unknown; upTo: News }[] = [];

  constructor(game: AnyGame, seats: number, world: unknown) {
    this.game = game;
    this.seats = seats;
    this.world = world;
  }

  /** Plays one step here. Views that were asked for earlier may change. */
  play(orders: Joint): void {
    this.past = this.news();
    this.present = undefined;
    this.game.resolve(this.world, orders);
  }

  fork(): Future {
    const { game, world } = this;
    const fork = new Future(
      game,
      this.seats,
      game.copy || game.save || game.load ? copyWorld(game, world) : copyData(world),
    );
    fork.present = this.news();
    return fork;
  }

  /** What the seat learned in the latest step. */
  update(seat: Seat): string {
    return this.news().updates[seat];
  }

  /** The seat's updates since the world was imagined, or those after some news. */
  stream(seat: Seat, after?: News): string[] {
    const updates: string[] = [];
    for (let news: News | undefined = this.news(); news && news !== after; news = news.before) {
      updates.push(news.updates[seat]);
    }
    return updates.reverse();
  }

  view(seat: Seat): unknown {
    let view = this.views[seat]?.view;
    for (const update of this.stream(seat, this.views[seat]?.upTo)) view = this.game.absorb(view, JSON.parse(update));
    this.views[seat] = { view, upTo: this.news() };
    return view;
  }

  private news(): News {
    if (this.present) return this.present;
    const updates: string[] = [];
    for (let seat = 0; seat < this.seats; seat++) updates.push(JSON.stringify(this.game.report(this.world, seat)));
    this.present = { updates, before: this.past };
    return this.present;
  }
}

/** A copy of plain data, several times sooner than through JSON. */
function copyData(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyData);
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyData(copy[key]);
  return copy;
}
