/**
 * Where runs and workers find each other in Redis.
 *
 * Each run has a queue and a list of replies of its own, so runs never mix, and a key that it must keep renewing.
 * Whoever finds a run without that key sweeps up after it, so even a killed run leaves nothing for long.
 */
import type { Redis } from "ioredis";

/** BullMQ puts this before a queue's name, which is the run's id. */
export const PREFIX = "fairfoe";

const RUNS = `${PREFIX}:runs`;
const OPEN_SECONDS = 30;
const RUN_ID = /^[0-9a-f-]{36}$/;

const openKey = (run: string): string => `${PREFIX}:${run}:open`;
export const repliesKey = (run: string): string => `${PREFIX}:${run}:replies`;

export async function postRun(redis: Redis, run: string): Promise<void> {
  await redis.set(openKey(run), "", "EX", OPEN_SECONDS);
  await redis.sadd(RUNS, run);
}

/** False if the run has lapsed. */
export async function renewRun(redis: Redis, run: string): Promise<boolean> {
  return (await redis.expire(openKey(run), OPEN_SECONDS)) === 1;
}

export async function closeRun(redis: Redis, run: string): Promise<void> {
  await redis.del(openKey(run));
}

/** The runs that want workers. Those that have ended are swept away. */
export async function openRuns(redis: Redis): Promise<string[]> {
  const open: string[] = [];
  for (const run of await redis.smembers(RUNS)) {
    if (RUN_ID.test(run) && !(await sweepIfEnded(redis, run))) open.push(run);
  }
  return open;
}

/** Says whether the run had ended. */
export async function sweepIfEnded(redis: Redis, run: string): Promise<boolean> {
  if (await redis.exists(openKey(run))) return false;
  for await (const keys of redis.scanStream({ match: `${PREFIX}:${run}:*`, count: 1000 })) {
    if (keys.length > 0) await redis.unlink(keys);
  }
  await redis.srem(RUNS, run);
  return true;
}
