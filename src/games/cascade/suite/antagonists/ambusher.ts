/**
 * Digs in on the cheapest route to a Tally. The date and the place are published, and so is the way that the rules
 * route a march, so an opponent that always takes it meets works and reaction fire before it has seen the Landmark.
 * From earlier games Ambusher learns how early the opponent comes, and how far out it keeps most closely to that route.
 */
import * as z from "zod/mini";
import type { Played } from "../../../../lab/suite/antagonist.ts";
import { manoeuvre } from "../../ai/doctrine/manoeuvre.ts";
import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { fieldTo } from "../../ai/staff/atlas.ts";
import { best } from "../../ai/staff/best.ts";
import { command, type Soldier, unordered } from "../../ai/staff/desk.ts";
import { enlist, marchTime, TURN } from "../../ai/staff/duty.ts";
import { isSupplied } from "../../ai/staff/footing.ts";
import type { Setup } from "../../maps/index.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { CITY, COVER, UNEXPLORED } from "../../model/ground.ts";
import type { UnitId } from "../../model/pieces.ts";
import { findRoute } from "../../model/route.ts";
import { RULES } from "../../model/table.ts";
import { MARCH, tallyMarches } from "../tripwires/routes.ts";
import { turnsOf } from "../tripwires/turns.ts";
import { rivalCities } from "./pickets.ts";
import { errand, freeTroops } from "./sortie.ts";
import type { Trick } from "./trick.ts";

/** Turns before a Tally by which most marches have yet to come, and tiles from the Landmark at which to lie in wait. */
const lessonSchema = z.object({ ambusher: z.object({ early: z.int(), away: z.int() }) });
type Lesson = z.infer<typeof lessonSchema>["ambusher"];

interface Notes extends Lesson {
  /** Those who have been sent to lie in wait, each with its place. */
  party: [UnitId, Tile][];
}

const UNTAUGHT: Lesson = { early: 10, away: MARCH.to + 1 };
const PARTY = 2;
/** The longest march to an ambush, in turns. */
const FARTHEST = 6;
/** Per mille of cover that it gives up for each tile nearer to the distance that it has learned. */
const PER_TILE = 200;
/** Tiles by which it will miss that distance, for want of supply. */
const LATITUDE = 3;

export const ambusher: Trick<Notes> = {
  name: "ambusher",
  notes: (lessons) => ({ ...(lessonSchema.safeParse(lessons).data?.ambusher ?? UNTAUGHT), party: [] }),
  steps: [
    { before: formGroups, run: layAmbush },
    { before: manoeuvre, run: lieStill },
  ],
  /** Ambushes that the enemy ran into: it drew their fire, or had to attack them. */
  played: ({ party }, { events }) =>
    new Set(
      events.flatMap((event) => {
        const ours = event.type === "reaction" ? event.attacker : event.type === "clash" ? event.defender : undefined;
        return party.some(([id, site]) => id === ours?.unit && site === ours.tile) ? ours?.tile : [];
      }),
    ).size,
};

export function studyMarches(games: readonly Played<Setup>[]): z.infer<typeof lessonSchema> {
  const marches = games.flatMap((game) => game.seats.flatMap((seat) => [...tallyMarches(turnsOf(game, seat))]));
  if (marches.length === 0) return { ambusher: UNTAUGHT };
  const early = marches.map((march) => march.early).sort((a, b) => b - a)[marches.length >> 2];
  const tiles = marches.flatMap(({ route }) => route);
  // Farther out than this, an ambush could not fall back on the Landmark.
  const away = best(
    [1, 2, 3].map((more) => MARCH.to + more),
    (ring) => {
      const there = tiles.filter((tile) => tile.away === ring);
      return there.filter(({ trodden }) => trodden).length / (there.length + 1);
    },
  );
  return { ambusher: { early, away: away ?? UNTAUGHT.away } };
}

function layAmbush(plan: Plan, notes: Notes): void {
  const { view } = plan;
  const before = new Map(notes.party);
  const due = view.gazette.tallies.filter(({ turn }) => turn - view.turn <= notes.early + RULES.works);
  notes.party = [];
  for (const landmark of new Set(due.flatMap(({ lit }) => lit))) {
    const foot = freeTroops(plan).filter(({ unit }) => !unit.type.armoured);
    const tile = foot.length > 0 ? siteBefore(plan, landmark, foot[0], notes.away) : undefined;
    if (tile === undefined) continue;
    const site = errand(plan, tile, "the ambush");
    const timeOf = (soldier: Soldier): number =>
      marchTime(plan, soldier, site) - (before.get(soldier.unit.id) === tile ? TURN : 0);
    const near = foot.filter((soldier) => timeOf(soldier) <= FARTHEST * TURN).sort((a, b) => timeOf(a) - timeOf(b));
    for (const soldier of near.slice(0, PARTY)) {
      enlist(soldier, site, "grouped");
      notes.party.push([soldier.unit.id, tile]);
    }
    if (near.length > 0) plan.thoughts.push({ goal: "Lie in wait", verdict: "chosen", at: tile });
  }
}

/** The best cover, in supply, on the route from the rival's nearest city to a Landmark that is not yet the rival's. */
function siteBefore(plan: Plan, landmark: Tile, { unit }: Soldier, away: number): Tile | undefined {
  const { board } = plan.view;
  const source = best(rivalCities(plan.view), ({ tile }) => -fieldTo(plan.atlas, landmark).from(tile));
  const route = source && findRoute(board, unit, source.tile, landmark, { toll: () => 0 });
  return best(route ?? [], (tile) => {
    const [ground, off] = [board.ground[tile], Math.abs(distance(board.grid, tile, landmark) - away)];
    if (off > LATITUDE || ground === CITY || ground === UNEXPLORED || !isSupplied(plan, tile)) return undefined;
    return COVER[ground] - PER_TILE * off;
  });
}

/** Those who are in place, and have no attack worth making, dig. */
function lieStill(plan: Plan, { party }: Notes): void {
  const sites = new Map(party);
  for (const soldier of unordered(plan))
    if (sites.get(soldier.unit.id) === soldier.unit.tile) command(plan, soldier, soldier.unit.tile, null);
}
