/** The planner's part of a trace. A record may come from anywhere, so only what fits the schema and the map is drawn. */
import * as z from "zod/mini";
import { PLAN_NAMES, type PlanKind } from "../../ai/planner/plans/plan.ts";
import type { Reasoning } from "../../ai/planner/trace.ts";
import type { Grid } from "../../model/grid.ts";

/** Far more than the planner writes, and few enough that no record can stall the page. */
const MOST = { plans: 200, tiles: 64, hypotheses: 8, letters: 300 };

const words = z.string().check(z.maxLength(MOST.letters));
const whole = z.int().check(z.minimum(0));

/** Its length is checked before any of its items. */
function listOf<Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniType<z.output<Item>[]> {
  return z.pipe(
    z.custom<z.input<Item>[]>((list) => Array.isArray(list) && list.length <= most),
    z.array(item),
  );
}

function schemaFor({ width, height, size }: Grid): z.ZodMiniType<Reasoning> {
  const tile = whole.check(z.lt(size));
  const belief = z
    .object({
      cell: whole.check(z.positive(), z.maximum(Math.max(width, height))),
      columns: whole,
      levels: z.string().check(z.regex(/^\d*$/)),
      total: z.number(),
      unseen: z.number(),
    })
    .check(
      z.refine(
        ({ cell, columns, levels }) =>
          columns === Math.ceil(width / cell) && levels.length === columns * Math.ceil(height / cell),
      ),
    );
  const plan = z.object({
    kind: z.enum(Object.keys(PLAN_NAMES) as PlanKind[]),
    name: words,
    at: tile,
    from: listOf(tile, MOST.tiles),
    verdict: z.enum(["chosen", "rejected", "blocked"]),
    score: z.number(),
    reason: words,
    results: z.optional(
      z.record(words, z.number()).check(z.refine((all) => Object.keys(all).length <= MOST.hypotheses)),
    ),
    chance: z.optional(whole.check(z.maximum(1000))),
  });
  return z.object({
    aim: z.object({
      track: z.enum(["Dominion", "Ascendancy", "Great Work", "Tenure"]),
      by: z.number(),
      short: z.number(),
      urgency: z.number(),
    }),
    replanning: z.nullable(words),
    belief,
    plans: listOf(plan, MOST.plans),
  });
}

/** Nothing for any other agent's `detail`, or for one that is damaged. */
export function reasoningIn(detail: unknown, grid: Grid): Reasoning | undefined {
  return schemaFor(grid).safeParse(detail).data;
}
