/**
 * A worker's time with one run. It has threads of its own, so it plays the code as it stands when the run begins, and
 * ending them ends the run's games at once.
 */
import type { Worker } from "bullmq";
import { InputError } from "../../core/input-error.ts";
import type { Contest } from "../matches/contest.ts";
import type { PlayedSeeds } from "../matches/seeds.ts";
import { Pool } from "../threads/pool.ts";
import { PREFIX, sweepIfEnded } from "./board.ts";
import { type Job, parseJob, withSources } from "./job.ts";
import { type Message, tell } from "./messages.ts";
import { findPiece } from "./pieces.ts";
import type { Link } from "./redis.ts";

/** A dead worker's jobs go to others when their locks lapse and that is noticed: within the sum of these. */
const LOCK_MILLISECONDS = 3000;
const STALL_CHECK_MILLISECONDS = 1000;

export interface Post {
  readonly link: Link;
  readonly name: string;
  readonly threads: number;
  /** The file URLs and bots that it may load and run. */
  readonly offers: readonly string[];
  note(message: string): void;
}

export class Shift {
  private readonly post: Post;
  private readonly run: string;
  private readonly worker: Worker;
  private readonly leaving = new AbortController();
  private readonly found = new Map<string, Promise<string>>();
  private readonly opened = new Set<string>();
  private pool: Pool | undefined;
  private left: Promise<void> | undefined;
  private games = 0;

  constructor(post: Post, run: string) {
    this.post = post;
    this.run = run;
    this.worker = new post.link.bull.Worker(run, ({ id = "", data }) => this.take(id, data), {
      connection: post.link.redis,
      prefix: PREFIX,
      concurrency: post.threads,
      lockDuration: LOCK_MILLISECONDS,
      lockRenewTime: LOCK_MILLISECONDS / 3,
      stalledInterval: STALL_CHECK_MILLISECONDS,
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: STALL_CHECK_MILLISECONDS,
    });
    // A lapsed lock only means that the job is done twice, and a lost connection is found by the worker's own calls.
    this.worker.on("error", () => {});
    this.beat();
  }

  beat(): void {
    if (!this.left) this.tell({ kind: "here", worker: this.post.name, threads: this.post.threads });
  }

  /** Hands back the jobs that it holds, and takes no more. */
  leave(refusal?: string): Promise<void> {
    this.left ??= this.part(refusal);
    return this.left;
  }

  /** For when Redis has gone, and there is nobody to tell. */
  async abandon(): Promise<void> {
    this.left ??= Promise.resolve();
    this.leaving.abort();
    await Promise.all([this.pool?.close(), this.worker.close(true)]);
  }

  private async part(refusal: string | undefined): Promise<void> {
    const { link, name, note } = this.post;
    const run = `run ${this.run.slice(0, 8)}`;
    note(refusal ? `this worker is refused by ${run}: ${refusal}` : `played ${this.games} games for ${run}`);
    const closed = this.worker.close();
    this.leaving.abort();
    await Promise.all([closed, this.pool?.close()]);
    await this.tell({ kind: "left", worker: name, refusal });
    await sweepIfEnded(link.redis, this.run).catch(() => {});
  }

  private async take(id: string, data: unknown): Promise<void> {
    let played: PlayedSeeds | undefined;
    try {
      played = await this.play(parseJob(data));
    } catch (error) {
      this.leave(error instanceof Error ? error.message : String(error));
    }
    await this.tell({ kind: "reply", id, played });
  }

  /** What goes wrong before the first game is this worker's fault, and what goes wrong in a game is the run's. */
  private async play(job: Job): Promise<PlayedSeeds> {
    const { from, to, agents, timeout } = job;
    const contest = await this.ownContest(job);
    this.leaving.signal.throwIfAborted();
    const onHang = (place: number, agent?: string): unknown => this.tell({ kind: "hang", place, agent });
    this.pool ??= new Pool({ threads: this.post.threads, timeout, onHang });
    const cast = JSON.stringify([contest.suite, agents]);
    if (!this.opened.has(cast)) await this.pool.run("openMatch", contest);
    this.opened.add(cast);
    try {
      const played = await this.pool.run("playSeeds", { contest, from, to }, agents);
      for (const { games } of played.seeds) this.games += games.length;
      return played;
    } catch (error) {
      if (error instanceof InputError) return { seeds: [], refusal: error.message };
      throw error;
    }
  }

  private ownContest({ contest, pieces }: Job): Promise<Contest> {
    return withSources(contest, (source) => {
      if (!Object.hasOwn(pieces, source)) throw new InputError("a job does not describe the code that it needs");
      const key = JSON.stringify(pieces[source]);
      const own = this.found.get(key) ?? findPiece(pieces[source], this.post.offers, this.leaving.signal);
      this.found.set(key, own);
      return own;
    });
  }

  private tell(message: Message): Promise<void> {
    return tell(this.post.link.redis, this.run, message).catch(() => {});
  }
}
