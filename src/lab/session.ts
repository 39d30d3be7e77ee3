/**
 * What the lab's procedures are written against. A gauntlet or a search asks a session for series of games and
 * never learns where they were played, so it comes to the same result on one thread or many machines. After an
 * interruption it is simply run again, and the session answers from what it had kept.
 */
import type { Contest } from "./matches/contest.ts";
import { prepareReplays } from "./matches/replays.ts";
import { type MatchResult, resultOf } from "./matches/result.ts";
import type { SeedResult } from "./matches/seed-result.ts";
import type { Opening } from "./matches/seeds.ts";
import { Dealer } from "./session/dealer.ts";
import { Series } from "./session/series.ts";
import { onThreads, type Venue } from "./session/venue.ts";
import { specOf } from "./suite/entrant.ts";
import type { Checkpoint } from "./threads/checkpoint.ts";
import { keyOf } from "./threads/fingerprint.ts";
import { type LongRun, longRun, type RunOptions } from "./threads/long-run.ts";
import type { Pool } from "./threads/pool.ts";

export type { GameResult, SeedResult } from "./matches/seed-result.ts";

export interface Session {
  /** Loads and checks everything that a contest needs, and plays nothing. */
  open(contest: Contest): Promise<Opening>;
  /**
   * Plays up to `seeds` seeds. `hear` is given each in order, and ends the series by returning true; the result
   * covers exactly the seeds that were heard. Several series may run at once, and share the threads.
   */
  series(contest: Contest, seeds: number, hear?: (seed: SeedResult) => boolean | undefined): Promise<MatchResult>;
  /** Any other task of a worker thread, on this machine. Its result must follow from its job and the code alone. */
  readonly run: Pool["run"];
  /** How many games the procedure now expects to play in all, for the time left. */
  expect(games: number): void;
}

/** The checkpoint's entry for the number of games that had been played. */
const GAMES = "games";

export async function inSession<T>(options: RunOptions, work: (session: Session) => Promise<T>): Promise<T> {
  if (options.redis === undefined) return hold(options, work);
  const { onWorkers } = await import("./remote/venue.ts");
  return onWorkers(options.redis, options, (severable, venue) => hold(severable, work, venue));
}

function hold<T>(options: RunOptions, work: (session: Session) => Promise<T>, venue?: Venue): Promise<T> {
  return longRun(options, Infinity, async (run) => {
    const session = new OpenSession(options, run, new Dealer(venue ?? onThreads(run)));
    options.signal?.addEventListener("abort", session.interrupt);
    try {
      options.signal?.throwIfAborted();
      return await work(session);
    } finally {
      options.signal?.removeEventListener("abort", session.interrupt);
      session.close();
    }
  });
}

class OpenSession implements Session {
  private readonly options: RunOptions;
  private readonly longRun: LongRun;
  private readonly dealer: Dealer;
  private checkpoint: Checkpoint | undefined;
  private readonly games = { heard: 0, resumed: 0, asked: 0, expected: 0 };

  constructor(options: RunOptions, run: LongRun, dealer: Dealer) {
    this.options = options;
    this.longRun = run;
    this.dealer = dealer;
  }

  readonly open: Session["open"] = (contest) => this.longRun.pool.run("openMatch", contest);

  readonly series: Session["series"] = async (contest, seeds, hear) => {
    const { games } = this;
    this.options.onSeries?.(contest);
    const checkpoint = this.begin([contest, seeds]);
    const opening = await this.open(contest);
    for (const folder of [contest.replays, contest.scorecards]) if (folder) prepareReplays(folder);
    games.asked += seeds * opening.gamesPerSeed;
    const agents = contest.agents.map((entrant) => specOf(entrant).agent);
    const series = new Series({ contest, opening, seeds, agents, hear, checkpoint, onGames: this.count });
    const tally = await this.dealer.play(series);
    games.asked -= seeds * opening.gamesPerSeed - tally.games;
    return resultOf(contest, opening, tally);
  };

  readonly run: Session["run"] = (name, job, agents) =>
    this.once([name, job], () => this.longRun.pool.run(name, job, agents));

  readonly expect: Session["expect"] = (games) => {
    this.games.expected = games;
  };

  readonly interrupt = (): void => {
    this.checkpoint?.write(GAMES, Math.max(this.games.heard, this.games.resumed));
    this.dealer.interrupt();
  };

  close(): void {
    this.dealer.close();
  }

  private async once<T>(request: unknown, work: () => Promise<T>): Promise<T> {
    const checkpoint = this.begin(request);
    const key = keyOf(request);
    const kept = checkpoint?.read<[T]>(key);
    if (kept) return kept[0];
    const result = await work();
    checkpoint?.write(key, [result]);
    return result;
  }

  /** A procedure's first request names its checkpoint. */
  private begin(request: unknown): Checkpoint | undefined {
    this.checkpoint ??= this.longRun.checkpoint(request);
    this.games.resumed ||= this.checkpoint?.read<number>(GAMES) ?? 0;
    return this.checkpoint;
  }

  private readonly count = (more: number): void => {
    const { games } = this;
    games.heard += more;
    const done = Math.max(games.heard, games.resumed);
    this.options.onProgress?.(done, done / Math.max(games.asked, games.expected, done, 1));
  };
}
