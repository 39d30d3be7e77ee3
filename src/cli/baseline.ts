/** An earlier run of a probe, as `--json` printed it. */
import * as z from "zod/mini";
import { InputError } from "../core/input-error.ts";
import { readText } from "../lab/files.ts";

const schema = z.object({
  game: z.string(),
  probe: z.string(),
  seeds: z.string(),
  games: z.number(),
  metrics: z.record(z.string(), z.number()),
});

export type Baseline = z.infer<typeof schema>;

export function readBaseline(path: string): Baseline {
  const text = readText(path);
  try {
    return schema.parse(JSON.parse(text));
  } catch (cause) {
    throw new InputError(`${path} is not a baseline: it must hold what "fairfoe probe --json" printed`, { cause });
  }
}
