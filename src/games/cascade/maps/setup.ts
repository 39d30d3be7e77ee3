/** What a person chooses before a game. */
import * as z from "zod/mini";
import { accept, type Checked, refuse } from "../../../core/game.ts";
import { MAP_CLASS_NAMES, MAP_CLASSES, type MapClass } from "./classes.ts";

export interface Setup {
  readonly map: MapClass | { readonly text: string };
  readonly seed: string;
  /** The side of each seat. Sides are numbered from 0, with no gaps, and there are at least two. */
  readonly sides: readonly number[];
  readonly dominion: boolean;
}

const schema = z.strictObject({
  map: z._default(z.enum(MAP_CLASS_NAMES), "duel"),
  seed: z._default(z.string(), "fairfoe"),
  sides: z._default(z.array(z.int()), [0, 1]),
  dominion: z._default(z.boolean(), true),
});

export function parseSetup(input: unknown = {}): Checked<Setup> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) return refuse(`the setup's ${parsed.error.issues[0].path.join(".")} is not valid`);
  const { most } = MAP_CLASSES[parsed.data.map].seats;
  return parsed.data.sides.length > most ? refuse(`this map seats at most ${most}`) : accept(parsed.data);
}
