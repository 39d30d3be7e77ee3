/**
 * A run's end of the queue: sends jobs, and hears from workers.
 *
 * BullMQ gives a dead worker's job to another, so a job may be done twice. Only the first reply to it counts.
 */
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { PlayedSeeds } from "../matches/seeds.ts";
import type { PoolOptions } from "../threads/pool.ts";
import { closeRun, openRuns, PREFIX, postRun, renewRun, repliesKey, sweepIfEnded } from "./board.ts";
import type { Job } from "./job.ts";
import { BEAT_MILLISECONDS, type Message } from "./messages.ts";
import type { Link } from "./redis.ts";

/** A worker that has missed this many beats is taken to be gone. */
const SILENT_BEATS = 5;
/** Beats without any worker before that is said. */
const LONELY_BEATS = 2;
/** How long an ending run waits for its workers to leave, so that none writes a key after the sweep. */
const PARTING_MILLISECONDS = 2000;

export interface DispatchEvents extends Pick<PoolOptions, "onNote" | "onHang"> {
  /** The run cannot go on, and no job that is out will be answered. */
  onSevered(cause: string): void;
}

interface Pending {
  readonly job: Job;
  resolve(played: PlayedSeeds): void;
}

export class Dispatch {
  private readonly link: Link;
  private readonly events: DispatchEvents;
  private readonly run = randomUUID();
  private readonly posted: Promise<Queue>;
  private readonly listener: Redis;
  private readonly clock: NodeJS.Timeout;
  private readonly pending = new Map<string, Pending>();
  private readonly workers = new Map<string, { threads: number; silent: number }>();
  private sent = 0;
  private lonely = 0;
  private state: "open" | "closing" | "severed" = "open";

  constructor(link: Link, events: DispatchEvents) {
    this.link = link;
    this.events = events;
    this.posted = this.post();
    this.listener = link.redis.duplicate().on("error", () => {});
    this.clock = setInterval(() => this.guard(this.beat()), BEAT_MILLISECONDS);
    this.guard(Promise.all([this.posted, this.listen()]));
  }

  /** Of all the workers that are there now. */
  get threads(): number {
    return [...this.workers.values()].reduce((sum, { threads }) => sum + threads, 0);
  }

  /** Resolves with what a worker made of the job, however long it takes for one to come. */
  send(job: Job): Promise<PlayedSeeds> {
    return new Promise((resolve) => this.enqueue({ job, resolve }));
  }

  /** Takes the run out of Redis. Jobs that are still out are never answered. */
  async close(): Promise<void> {
    clearInterval(this.clock);
    this.pending.clear();
    if (this.state === "open") {
      this.state = "closing";
      await this.guard(this.sweep());
    }
    this.listener.disconnect();
    this.link.redis.disconnect();
  }

  private async post(): Promise<Queue> {
    const { redis, bull } = this.link;
    await postRun(redis, this.run);
    await openRuns(redis);
    const queue = new bull.Queue(this.run, {
      connection: redis,
      prefix: PREFIX,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 100 } },
    }).on("error", () => {});
    await queue.waitUntilReady();
    return queue;
  }

  private enqueue(pending: Pending): void {
    if (this.state !== "open") return;
    const jobId = `job-${++this.sent}`;
    this.pending.set(jobId, pending);
    this.guard(this.posted.then((queue) => queue.add("play", pending.job, { jobId })));
  }

  private async listen(): Promise<void> {
    for (;;) {
      const popped = await this.listener.blpop(repliesKey(this.run), 1);
      if (popped) this.hear(JSON.parse(popped[1]));
    }
  }

  private hear(message: Message): void {
    if (message.kind === "here") this.workers.set(message.worker, { threads: message.threads, silent: 0 });
    if (message.kind === "left")
      this.drop(message.worker, message.refusal ? `is refused: ${message.refusal}` : "has left");
    if (message.kind === "hang") this.events.onHang?.(message.place, message.agent);
    if (message.kind !== "reply") return;
    const pending = this.pending.get(message.id);
    this.pending.delete(message.id);
    if (message.played) pending?.resolve(message.played);
    else if (pending) this.enqueue(pending);
  }

  private async beat(): Promise<void> {
    const { place, redis } = this.link;
    for (const [name, worker] of this.workers) {
      if (++worker.silent >= SILENT_BEATS) this.drop(name, "has gone silent, and its games go to others");
    }
    this.lonely = this.workers.size > 0 ? 0 : this.lonely + 1;
    if (this.lonely === LONELY_BEATS) {
      this.events.onNote?.(
        `waiting for workers: there are none at ${place}; start one with: fairfoe worker --redis URL`,
      );
    }
    if (!(await renewRun(redis, this.run))) this.sever(`Redis at ${place} no longer holds this run`);
  }

  private drop(name: string, why: string): void {
    this.workers.delete(name);
    if (this.state === "open") this.events.onNote?.(`worker ${name} ${why}`);
  }

  private guard(work: Promise<unknown>): Promise<unknown> {
    return work.catch((error) => this.sever(this.link.lost(error)));
  }

  private sever(cause: string): void {
    if (this.state !== "open") return;
    this.state = "severed";
    this.events.onSevered(cause);
  }

  private async sweep(): Promise<void> {
    const { redis } = this.link;
    await this.posted;
    await closeRun(redis, this.run);
    const deadline = performance.now() + PARTING_MILLISECONDS;
    while (this.workers.size > 0 && performance.now() < deadline) await sleep(10);
    await sweepIfEnded(redis, this.run);
  }
}
