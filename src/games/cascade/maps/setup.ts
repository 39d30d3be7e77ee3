/** What a person chooses before a game. */
import * as z from "zod/mini";
import { accept, type Checked, refuse } from "../../../core/game.ts";
import { MAP_CLASS_NAMES, MAP_CLASSES, type MapClass } from "./classes.ts";
import { quote } from "./file/lines.ts";
import { parseMap } from "./file/parse.ts";
import { sidesFault } from "./sides.ts";

export interface Setup {
  readonly map: MapClass | { readonly text: string };
  readonly seed: string;
  /** The side of each seat. Sides are numbered from 0, with no gaps, and there are at least two. */
  readonly sides: readonly number[];
  /** False turns a Track, or Warrants, off. True leaves it as the map has it. */
  readonly dominion: boolean;
  readonly ascendancy: boolean;
  readonly greatWork: boolean;
  readonly warrants: boolean;
}

export const MAX_SEED_LENGTH = 200;

const MAP = `the map must be ${MAP_CLASS_NAMES.join(", ")} or the text of a map file`;
const SEED = `the seed must be text of at most ${MAX_SEED_LENGTH} characters`;
const SIDES = "the sides must be a list with a whole number for each seat";

const schema = z.strictObject(
  {
    map: z._default(z.union([z.enum(MAP_CLASS_NAMES), z.strictObject({ text: z.string() }, MAP)], MAP), "duel"),
    seed: z._default(z.string(SEED).check(z.maxLength(MAX_SEED_LENGTH, SEED)), "fairfoe"),
    sides: z.optional(z.custom<number[]>((sides) => Array.isArray(sides) && sides.every(Number.isInteger), SIDES)),
    dominion: z._default(z.boolean("dominion must be true or false"), true),
    ascendancy: z._default(z.boolean("ascendancy must be true or false"), true),
    greatWork: z._default(z.boolean("greatWork must be true or false"), true),
    warrants: z._default(z.boolean("warrants must be true or false"), true),
  },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `a setup has no ${quote(issue.keys[0])}, only map, seed, sides, dominion, ascendancy, greatWork and warrants`
        : "a setup must be an object",
  },
);

export function parseSetup(input: unknown = {}): Checked<Setup> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) return refuse(parsed.error.issues[0].message);
  const { map, seed, sides, ...tracks } = parsed.data;
  const fault = sides && sidesFault(sides);
  if (fault) return refuse(fault);
  const seated = typeof map === "string" ? seatClass(map, sides) : seatFile(map.text, sides);
  return seated.ok ? accept({ map, seed, sides: [...seated.value], ...tracks }) : seated;
}

function seatClass(map: MapClass, sides: readonly number[] = [0, 1]): Checked<readonly number[]> {
  const { most } = MAP_CLASSES[map].seats;
  if (sides.length <= most) return accept(sides);
  const roomy = MAP_CLASS_NAMES.find((other) => MAP_CLASSES[other].seats.most >= sides.length);
  return refuse(`a ${map} map has at most ${most} seats; ${sides.length} need a ${roomy} map`);
}

function seatFile(text: string, sides: readonly number[] | undefined): Checked<readonly number[]> {
  const theatre = parseMap(text, sides);
  return theatre.ok ? accept(theatre.value.sides) : theatre;
}
