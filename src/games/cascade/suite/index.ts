/** Cascade as the lab sees it. */

import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { InputError } from "../../../core/input-error.ts";
import type { SetupOptions, Suite } from "../../../lab/suite.ts";
import { agents } from "../ai/agents.ts";
import { PERSONAS } from "../ai/planner/personas.ts";
import { random } from "../ai/random.ts";
import { DEFAULT_AGENT } from "../ai/roster.ts";
import { cascade } from "../game.ts";
import { MAP_CLASS_NAMES, MAP_CLASSES, type MapClass, type Setup } from "../maps/index.ts";
import type { Orders } from "../model/orders.ts";
import { RULES } from "../model/table.ts";
import type { World } from "../rules/world.ts";
import { Scorekeeper } from "../view/scorecard.ts";
import { describeAll, type Update } from "../view/update.ts";
import type { View } from "../view/view.ts";
import { antagonists, quarry } from "./antagonists/index.ts";
import { benchmarks } from "./benchmarks/index.ts";
import { drills } from "./drill.ts";
import { exerciseMap } from "./exercise.ts";
import { MISTAKES, moves } from "./moves.ts";
import { perturb } from "./perturb.ts";
import { fires } from "./probes/fires.ts";
import { fullHealth, health } from "./probes/health.ts";
import { tripwires } from "./tripwires/index.ts";

const PACKAGE = pathToFileURL(createRequire(import.meta.url).resolve("fairfoe/package.json"));

const suite: Suite<Setup, World, Update, View, Orders> = {
  game: cascade,
  agents: { default: agents[DEFAULT_AGENT], ...agents },
  league: Object.keys(PERSONAS),
  setup,
  perturb,
  recap: describeAll,
  exercise: { agent: random, setup: exercise },
  scorekeeper: () => new Scorekeeper(),
  moves,
  mistakes: MISTAKES,
  cells: MAP_CLASS_NAMES.flatMap((map) => {
    const { least, most } = MAP_CLASSES[map].seats;
    return Array.from({ length: most - least + 1 }, (_, more) => ({ map, seats: least + more }));
  }),
  antagonists,
  tripwires,
  quarry,
  drills: { ...drills, folder: new URL("drills/cascade", PACKAGE) },
  signatories: ["overlord", "recruit", "doctrine", "random"],
  benchmarks,
  probes: { fires, health, "health-full": fullHealth },
};

export default suite;

function setup({ seed, map, rules, seats, teams }: SetupOptions): unknown {
  if (rules && rules.name !== "standard")
    throw new InputError(`unknown rules "${rules.name}": Cascade has only standard`);
  const sides = sidesOf(seats, teams);
  const holds = (name: MapClass): boolean => MAP_CLASSES[name].seats.most >= (sides?.length ?? 0);
  const name = map?.name ?? (sides && sides.length > 2 ? MAP_CLASS_NAMES.find(holds) : undefined);
  return { seed, map: map?.text === undefined ? name : { text: map.text }, sides };
}

/** A map that is asked for is kept. */
function exercise(options: SetupOptions): unknown {
  const { seed, map, seats, teams } = options;
  return setup({ ...options, map: map ?? { name: "exercise", text: exerciseMap(seed, sidesOf(seats, teams)) } });
}

/** With `--teams`, the first half of the seats against the second; four seats unless told otherwise. */
function sidesOf(given: number | undefined, teams: boolean | undefined): number[] | undefined {
  const seats = given ?? (teams ? 4 : undefined);
  if (seats === undefined) return undefined;
  const { least, most } = RULES.seats;
  if (seats < least || seats > most) throw new InputError(`Cascade has ${least} to ${most} seats, not ${seats}`);
  if (teams && seats % 2 !== 0) throw new InputError(`two equal teams need an even number of seats, not ${seats}`);
  return Array.from({ length: seats }, (_, seat) => (teams ? Math.floor((2 * seat) / seats) : seat));
}
