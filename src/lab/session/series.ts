/**
 * One contest's seeds: cut into batches, and heard in order however they come back. A batch that was played ahead
 * of an early stop leaves no mark, even if a game in it broke, so the result is the same on any number of lanes.
 */
import { InputError } from "../../core/input-error.ts";
import type { SeedAccount } from "../matches/account.ts";
import type { Contest } from "../matches/contest.ts";
import { filePapers } from "../matches/replays.ts";
import type { SeedResult } from "../matches/seed-result.ts";
import type { Opening, PlayedSeeds } from "../matches/seeds.ts";
import { addSeed, makeTally, type Tally } from "../matches/tally.ts";
import { seedOf } from "../setup.ts";
import { nextSize } from "../threads/batches.ts";
import type { Checkpoint } from "../threads/checkpoint.ts";
import { keyOf } from "../threads/fingerprint.ts";
import type { Venue } from "./venue.ts";

export interface SeriesPlan {
  readonly contest: Contest;
  readonly opening: Opening;
  readonly seeds: number;
  readonly agents: readonly string[];
  readonly hear?: (seed: SeedResult) => boolean | undefined;
  readonly checkpoint?: Checkpoint;
  readonly onGames: (more: number) => void;
}

/** A series that may stop has at most about this share of its seeds so far under way. */
const LOOK_AHEAD = 1 / 8;
/** Behind a slow batch, no more than this many for each lane are kept waiting. */
const BACKLOG = 8;
/** Larger batches of a quick game are no faster, and their results live long enough to swell the heap. */
const MAX_BATCH = 128;

export class Series {
  readonly ended: Promise<Tally>;
  underWay = 0;
  private readonly plan: SeriesPlan;
  private readonly key: string;
  private readonly tally: Tally;
  /** Batches that came back early, by their first seed. */
  private readonly early = new Map<number, PromiseSettledResult<PlayedSeeds>>();
  private settle: { resolve(tally: Tally): void; reject(error: unknown): void } | undefined;
  private dealt = 0;
  private size = 1;

  constructor(plan: SeriesPlan) {
    this.plan = plan;
    this.key = keyOf([plan.contest, plan.seeds, plan.opening.fingerprint]);
    // With nobody to hear its seeds again, the tally is all that a series has to keep.
    this.tally = (plan.hear ? undefined : plan.checkpoint?.read<Tally>(this.key)) ?? makeTally();
    this.ended = new Promise((resolve, reject) => {
      this.settle = { resolve, reject };
    });
  }

  /** Hears again whatever an interrupted run had heard. */
  start(): void {
    const { tally, plan } = this;
    plan.onGames(tally.games);
    if (tally.seeds >= plan.seeds) this.finish();
    while (plan.hear && this.settle) {
      const kept = plan.checkpoint?.read<SeedAccount[]>(`${this.key} ${tally.seeds}`);
      if (!kept?.length) break;
      this.hearBatch(kept, false);
    }
    this.dealt = tally.seeds;
  }

  wantsMore(lanes: number): boolean {
    return this.settle !== undefined && this.dealt < this.plan.seeds && this.early.size < BACKLOG * lanes;
  }

  /** Never rejects. It resolves to the step that takes the batch in. */
  async playBatch(venue: Venue): Promise<() => void> {
    const { contest, seeds, agents, hear } = this.plan;
    const from = this.dealt;
    const most = Math.min((seeds - from) / 2, hear ? (from + 1) * LOOK_AHEAD : Infinity) / venue.lanes;
    const size = Math.min(this.size, MAX_BATCH, Math.ceil(most));
    this.dealt += size;
    this.underWay++;
    const start = performance.now();
    const [batch] = await Promise.allSettled([venue.play({ contest, from, to: from + size }, agents)]);
    this.underWay--;
    this.size = nextSize(size, performance.now() - start);
    return () => this.receive(from, batch);
  }

  interrupt(): void {
    if (this.settle) this.keepTally();
    this.fail(new Error("the session was interrupted"));
  }

  private receive(from: number, batch: PromiseSettledResult<PlayedSeeds>): void {
    this.early.set(from, batch);
    try {
      for (let next = this.takeNext(); next; next = this.takeNext()) {
        this.hearBatch(next.seeds, true);
        if (next.refusal !== undefined) throw new InputError(next.refusal);
      }
    } catch (error) {
      this.fail(error);
    }
  }

  private takeNext(): PlayedSeeds | undefined {
    const next = this.settle && this.early.get(this.tally.seeds);
    this.early.delete(this.tally.seeds);
    if (next?.status === "rejected") throw next.reason;
    return next?.value;
  }

  private hearBatch(batch: readonly SeedAccount[], fresh: boolean): void {
    const { tally } = this;
    const { contest, opening, seeds, hear, checkpoint, onGames } = this.plan;
    const { seeds: from, games: before } = tally;
    const heard: SeedAccount[] = [];
    let enough = false;
    for (const played of batch) {
      const index = tally.seeds;
      const seed = seedOf(contest, index);
      const account = filePapers(contest, `${opening.game}-${seed}`, played);
      const { score, repeat } = addSeed(tally, account);
      heard.push(account);
      enough = hear?.({ index, seed, score, repeat, games: account.games }) === true || tally.seeds === seeds;
      if (enough) break;
    }
    if (hear && fresh) checkpoint?.write(`${this.key} ${from}`, heard);
    if (enough) this.finish();
    onGames(tally.games - before);
  }

  private keepTally(): void {
    if (!this.plan.hear) this.plan.checkpoint?.write(this.key, this.tally);
  }

  private finish(): void {
    this.keepTally();
    this.settle?.resolve(this.tally);
    this.settle = undefined;
  }

  private fail(error: unknown): void {
    this.settle?.reject(error);
    this.settle = undefined;
  }
}
