/**
 * Monte Carlo tree search, for any game. Each visit imagines a new world, and each seat descends a tree of its own
 * that branches only on what it chose and was told. So no seat plans on what it could not know, seats that act together
 * do not see each other's choice, and a team's seats help each other because they score alike.
 *
 * Fog and long turns make most points in a tree rare. At those a seat goes by how each label has done anywhere at
 * the same depth.
 */
import type { Thought } from "../../core/agent.ts";
import { childSalt, drawFrom, makeDraw, type Salt } from "../../core/draw.ts";
import type { Choice, Seat } from "../../core/game.ts";
import { apportion } from "../apportion.ts";
import { drawIndex } from "../mixing.ts";
import {
  type Arm,
  drawMixed,
  leadOf,
  makeArm,
  mixtureOf,
  mostPlayed,
  mostPromising,
  mostTried,
  regret,
  triesOf,
} from "./bandit.ts";
import type { Future } from "./future.ts";
import type { Lookahead } from "./lookahead.ts";
import { passOut, playOut } from "./playout.ts";
import type { Offer } from "./random.ts";
import type { Answer } from "./viewer.ts";

/** A point in one seat's experience. It leads on by a choice's index or an update's text. */
interface Point {
  next?: Map<number | string, Point>;
  fork?: Fork;
  /** What the model of this seat has been seen to order here. */
  foretold?: unknown[];
  visits: number;
}

/** The choices at a point, with how each has done here, and anywhere. */
interface Fork {
  readonly choices: readonly Choice<unknown>[];
  readonly here: Arm[];
  readonly anywhere: Arm[];
}

interface Pick {
  readonly seat: Seat;
  readonly fork: Fork;
  readonly at: number;
  /** The arms that decided, and their mixture if the seat mixed. */
  readonly arms: Arm[];
  readonly mixture?: number[];
}

const LUCK = 1 << 24;
/** Where turns are long, random games are given up for games of passes if the work allows fewer than this many. */
const FEW_GAMES = 100;

export class Tree {
  private readonly look: Lookahead;
  private readonly own: Offer;
  private readonly whole: boolean;
  private readonly guided: boolean;
  private readonly exploration: number;
  private readonly roots: Point[];
  private readonly labels = new Map<string, Arm>();
  private readonly seen = { count: 0, sum: 0, squares: 0 };
  private finish = playOut;

  /** A `guided` tree trusts `evaluate`; any other plays games out. Given whole `turns`, it chooses among those. */
  constructor(look: Lookahead, guided: boolean, exploration: number, turns?: readonly Choice<unknown>[]) {
    this.look = look;
    this.own = turns ? (soFar) => (soFar === undefined ? turns : []) : look.own;
    this.whole = turns !== undefined;
    this.guided = guided;
    this.exploration = exploration / 1000;
    this.roots = Array.from({ length: look.seats }, () => ({ visits: 0 }));
  }

  /** Searches until only `reserve` work is left, or the rest could not change its mind. */
  search(reserve: number): Answer {
    const { look, seen } = this;
    const mixes = look.toAct(look.world(0)).length > 1;
    for (const before = look.left; look.left > reserve; ) {
      this.visit(childSalt(look.salt, "visit", seen.count));
      const visitsLeft = (seen.count * (look.left - reserve)) / (before - look.left);
      if (!this.whole && seen.count === 1 && visitsLeft < FEW_GAMES) this.finish = passOut;
      if (this.whole && !mixes && leadOf(this.roots[look.seat].fork?.here ?? []) > visitsLeft) break;
    }
    return this.conclude(mixes);
  }

  private conclude(mixes: boolean): Answer {
    const { look } = this;
    const thoughts: Thought[] = [];
    let orders: unknown;
    for (let point = this.roots[look.seat], made = 0; ; made++) {
      point.fork ??= this.forkOf(this.own(orders), `0 ${look.seat} ${made}`);
      const { choices } = point.fork;
      if (choices.length === 0) return { orders, thoughts };
      const arms = armsAt(point.fork);
      const shares = apportion(1000, mixes ? mostPlayed(arms) : mostTried(arms));
      const at = drawIndex(shares, makeDraw(look.salt), [0, made, "final"]);
      for (const [index, { tries, total }] of arms.entries()) {
        if (shares[index] === 0) continue;
        thoughts.push({
          goal: choices[index].label,
          verdict: index === at ? "chosen" : "rejected",
          score: tries > 0 ? Math.round(total / tries) : undefined,
          reason: mixes ? `${shares[index] / 10}% of the mixture` : `tried ${tries} times`,
        });
      }
      orders = choices[at].orders;
      point = onward(point, at);
    }
  }

  /** Descends until the agent has tried something new and the others have answered it. */
  private visit(salt: Salt): void {
    const { look, seen } = this;
    const future = look.fresh(seen.count);
    const points = [...this.roots];
    const picks: Pick[] = [];
    for (let step = 0, since = 0, seats = look.toAct(future); seats.length > 0; step++) {
      for (let seat = 0; seat < points.length; seat++) {
        if (step > 0 || seat !== look.seat) points[seat] = onward(points[seat], future.update(seat));
      }
      const orders = look.joint(look.seat, undefined);
      for (const seat of seats) {
        orders[seat] =
          look.model && seat !== look.seat
            ? foretell(points, seat, (sample) => look.model?.(future, seat, sample))
            : this.turn(future, points, picks, seat, step, salt, seats.length > 1);
      }
      look.play(future, orders);
      seats = look.toAct(future);
      if (since > 0 || picks.some(({ seat, fork, at }) => seat === look.seat && fork.here[at].tries === 0)) since++;
      if (look.left <= 0 || since >= look.seats || (since > 0 && seats.includes(look.seat))) break;
    }
    if (!this.guided) this.finish(look, future, salt);
    this.learn(
      picks,
      points.map((_, seat) => look.worth(future, seat)),
    );
  }

  private turn(
    future: Future,
    points: Point[],
    picks: Pick[],
    seat: Seat,
    step: number,
    salt: Salt,
    mixes: boolean,
  ): unknown {
    const { look, seen } = this;
    const spread = Math.sqrt(Math.max(seen.count * seen.squares - seen.sum * seen.sum, 0)) / (seen.count || 1);
    let offer = step === 0 && seat === look.seat ? this.own : undefined;
    let orders: unknown;
    for (let made = 0; ; made++) {
      const point = points[seat];
      if (!point.fork) {
        offer ??= look.offer(future, seat);
        point.fork = this.forkOf(offer(orders), `${step} ${seat} ${made}`);
      }
      const { fork } = point;
      if (fork.choices.length === 0) return orders;
      const arms = armsAt(fork);
      const luck = drawFrom(salt, step, made * look.seats + seat, "pick", LUCK) / LUCK;
      const mixture = mixes ? mixtureOf(arms) : undefined;
      const at = mixture ? drawMixed(mixture, luck) : mostPromising(arms, this.exploration * (spread + 1), luck);
      picks.push({ seat, fork, at, arms, mixture });
      orders = fork.choices[at].orders;
      points[seat] = onward(point, at);
    }
  }

  private forkOf(choices: readonly Choice<unknown>[], depth: string): Fork {
    const taken = new Set<string>();
    const anywhere = choices.map(({ label }, at) => {
      const key = `${depth} ${label} ${taken.has(label) ? at : ""}`;
      taken.add(label);
      const arm = this.labels.get(key) ?? makeArm();
      this.labels.set(key, arm);
      return arm;
    });
    return { choices, here: choices.map(makeArm), anywhere };
  }

  private learn(picks: readonly Pick[], worths: readonly number[]): void {
    for (const { seat, fork, at, arms, mixture } of picks) {
      if (mixture) regret(arms, mixture, at, worths[seat]);
      for (const arm of [fork.here[at], fork.anywhere[at]]) {
        arm.tries++;
        arm.total += worths[seat];
      }
    }
    const worth = worths[this.look.seat];
    this.seen.count++;
    this.seen.sum += worth;
    this.seen.squares += worth * worth;
  }
}

/** A fork goes by its own record once that holds a try for each of its choices. */
function armsAt({ here, anywhere }: Fork): Arm[] {
  return triesOf(here) > here.length ? here : anywhere;
}

function onward(point: Point, by: number | string): Point {
  point.next ??= new Map();
  let next = point.next.get(by);
  if (!next) {
    next = { visits: 0 };
    point.next.set(by, next);
  }
  return next;
}

/** Asks the model as many times as the square root of the point's visits, and goes round its answers. */
function foretell(points: Point[], seat: Seat, ask: (sample: number) => unknown): unknown {
  const point = points[seat];
  point.foretold ??= [];
  const { foretold } = point;
  if (foretold.length * foretold.length <= point.visits) foretold.push(ask(foretold.length));
  return foretold[point.visits++ % foretold.length];
}
