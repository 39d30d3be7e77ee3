/** What workers tell a run, through its list of replies. */
import type { Redis } from "ioredis";
import type { PlayedSeeds } from "../matches/seeds.ts";
import { repliesKey } from "./board.ts";

/** How often a worker says that it is still there, and a run that it is still wanted. */
export const BEAT_MILLISECONDS = 1000;

export type Message =
  | { readonly kind: "here"; readonly worker: string; readonly threads: number }
  | { readonly kind: "left"; readonly worker: string; readonly refusal?: string }
  | { readonly kind: "hang"; readonly place: number; readonly agent?: string }
  /** Without `played`, the worker took the job and will not do it. */
  | { readonly kind: "reply"; readonly id: string; readonly played?: PlayedSeeds };

export async function tell(redis: Redis, run: string, message: Message): Promise<void> {
  await redis.rpush(repliesKey(run), JSON.stringify(message));
}
