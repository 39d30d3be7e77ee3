/**
 * Hunts Cadre and Depots, which cost more than Armour and cannot fight. Clerk builds extra Scouts and keeps them about
 * the rival's cities, between which Cadre must walk. A Scout acts before anything else and kills one that is alone,
 * so each that is found gets a Scout to shadow it. One with an Escort gets Armour.
 */
import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { fieldTo } from "../../ai/staff/atlas.ts";
import { best } from "../../ai/staff/best.ts";
import { ofKind, unordered } from "../../ai/staff/desk.ts";
import { TURN } from "../../ai/staff/duty.ts";
import { goTo } from "../../ai/staff/footing.ts";
import { flood } from "../../ai/staff/reach.ts";
import { scout } from "../../ai/staff/scouting.ts";
import { sideOf, unitsOf } from "../../model/board.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { UNITS, type UnitKind } from "../../model/table.ts";
import { type KnownUnit, REMEMBERED } from "../../view/view.ts";
import { amend, errand, freeArmour, partyFor, prizesOf, send } from "./sortie.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** Where it knows of prey. */
  lairs: Tile[];
}

const PREY: readonly UnitKind[] = ["cadre", "depot"];
/** Turns for which a trail is warm, and within which Armour must be able to get there. */
const TRAIL = 6;
const CHASE = 3;
/** The turns in which it guesses where the rival's Cadre is. */
const OPENING = 14;
/** Tiles at which a Scout sees its prey and can reach it, and is not seen. */
const SHADOW = 3;
/** What each turn unseen adds to a Scout's interest in a rival's city. */
const HAUNT = 300;

export const clerk: Trick<Notes> = {
  name: "clerk",
  skew: { tilesPerScout: 500, cadreWorth: 1500, depotWorth: 1500 },
  notes: () => ({ lairs: [] }),
  steps: [
    { before: formGroups, run: hunt },
    { before: scout, run: prowl },
  ],
  played: ({ lairs }, { events }, { board, side }) =>
    events.filter((event) => {
      if (event.type === "destroyed")
        return event.fate !== "disbanded" && PREY.includes(event.kind) && sideOf(board, event.owner) !== side;
      return event.type === "clash" && event.result === "broke" && lairs.includes(event.defender?.tile ?? -1);
    }).length,
};

function preyOf({ view: { board, side, turn } }: Plan): KnownUnit[] {
  return unitsOf(board).filter(
    (unit) =>
      unit.side !== side && PREY.includes(unit.type.kind) && (unit.sight !== REMEMBERED || turn - unit.since <= TRAIL),
  );
}

/** A city with prey in it is worth that much more. Prey in the open is ridden down, unless an army is about it. */
function hunt(plan: Plan, notes: Notes): void {
  const { survey } = plan;
  const prey = preyOf(plan);
  notes.lairs = prey.flatMap(({ tile, sight }) => (sight === REMEMBERED ? [] : tile));
  for (const { tile, type } of prey) {
    const [lair] = prizesOf(plan).find(([, city]) => city.tile === tile) ?? [];
    if (lair) {
      amend(plan, lair, { value: lair.value + survey.worth[type.kind] });
      continue;
    }
    if (plan.objectives.some((objective) => objective.tile === tile)) continue;
    const chase = errand(plan, tile, `a ${type.name}`);
    const guards = survey.hostile[tile];
    const party = partyFor(plan, chase, freeArmour(plan), guards + 1, CHASE * TURN);
    if (party.force > guards) send(party, chase);
  }
}

function prowl(plan: Plan): void {
  const { view, survey, crowd } = plan;
  const { board } = view;
  const trails = preyOf(plan).map(({ tile }) => tile);
  // A map for two is the same after a half turn, so the rival's first Cadre is likely to be opposite its own.
  if (trails.length === 0 && view.turn <= OPENING && board.sides.length === 2)
    trails.push(...ofKind(plan, "cadre").map(({ unit }) => board.grid.size - 1 - unit.tile));
  for (const tile of trails) {
    const scouts = unordered(plan).filter(({ unit }) => unit.type === UNITS.scout);
    const shadow = best(scouts, ({ unit }) => -distance(board.grid, unit.tile, tile));
    if (!shadow) return;
    // A city sees a tile farther than a unit does.
    const range = SHADOW + Number(board.cities.has(tile));
    const field = fieldTo(plan.atlas, tile);
    const post = best(flood(board, shadow.unit, survey.going, crowd), (post) => {
      if (survey.onArmour[post] > 0) return undefined;
      const short = distance(board.grid, post, tile) - range;
      return short > 0 ? -field.from(post) : short;
    });
    if (post !== undefined) goTo(plan, shadow, post);
  }
  scout(plan, new Map(prizesOf(plan).map(([{ tile }]) => [tile, HAUNT])));
}
