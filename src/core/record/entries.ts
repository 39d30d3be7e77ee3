/** The shapes of a record's own entries. Setups, worlds and updates belong to the game, which checks them in use. */
import * as z from "zod/mini";
import type { Weights } from "../agent.ts";

const MAX_SEATS = 64;

const count = z.int().check(z.minimum(0));
/** Fit to print: one short line with no control characters. */
const label = z.string().check(z.regex(/^\P{Cc}{0,1000}$/u));
const salt = z.tuple([z.int32(), z.int32(), z.int32(), z.int32()]);

/** Stops at the first bad item, where a plain array schema would collect a million complaints. */
function listOf<Item extends z.ZodMiniType>(item: Item): z.ZodMiniType<z.output<Item>[]> {
  return z.custom((list) => Array.isArray(list) && list.every((value) => item.safeParse(value).success));
}

const weights = z.custom<Weights>((value) => value instanceof Object && Object.values(value).every(Number.isFinite));

const occupant = z.object({
  kind: z.enum(["person", "agent"]),
  name: label,
  version: z.optional(z.number()),
  parameters: z.optional(weights),
  budget: z.optional(z.number()),
});

export const headerEntry = z.object({
  game: label,
  rulesVersion: z.number(),
  setup: z.optional(z.unknown()),
  secrets: z.object({ dice: salt, seats: listOf(salt) }),
  commitment: label,
  seats: listOf(occupant).check(z.minLength(1), z.maxLength(MAX_SEATS)),
  drill: z.optional(z.object({ file: label, text: z.string(), rotation: count })),
});

const failure = z.object({ seat: count, kind: z.enum(["threw", "hung", "refused"]), message: z.string() });

const thought = z.object({
  goal: z.string(),
  verdict: z.enum(["chosen", "rejected", "blocked"]),
  score: z.optional(z.number()),
  reason: z.optional(z.string()),
  at: z.optional(z.number()),
});

export const traceEntry = z.object({
  thoughts: listOf(thought),
  spent: z.number(),
  counts: z.optional(z.record(z.string(), z.number())),
  detail: z.optional(z.unknown()),
});

export const stepEntry = z.object({
  step: count,
  orders: listOf(z.nullable(z.string())),
  failures: z.optional(listOf(failure)),
  traces: z.optional(z.array(z.unknown()).check(z.maxLength(MAX_SEATS))),
});

export const endingEntry = z.object({
  outcome: z.object({ points: listOf(z.number()), decided: z.boolean(), reason: label }),
  signature: label,
});
