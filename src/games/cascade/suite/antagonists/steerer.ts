/**
 * Bleeds one front to starve another. An opponent sends its new units to where it is losing them. So Steerer keeps a
 * fight going with its troops on foot and its guns at the rival's strongest front, and its Armour, which can cross
 * the map in a few turns, falls on the front that has been left with least.
 */
import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { best } from "../../ai/staff/best.ts";
import { TURN } from "../../ai/staff/duty.ts";
import { distance, type Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import { amend, assaults, freeArmour, partyFor, prizesOf, send } from "./sortie.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** Where it last fought the enemy's strongest force, and when. */
  wound: { tile: Tile; turn: number } | null;
  /** The cities that are far enough from the wound to be another front, the starved one, and its Armour. */
  far: Tile[];
  starved: Tile | null;
  armour: UnitId[];
}

/** Turns for which a fight goes on drawing the enemy, and tiles beyond which a city is on another front. */
const BLEEDS = 5;
const APART = 7;
/** The Armour that goes, in multiples of what the city calls for, and the turns that it may take. */
const AMPLE = 2;
const RANGE = 5;

export const steerer: Trick<Notes> = {
  name: "steerer",
  notes: () => ({ wound: null, starved: null, far: [], armour: [] }),
  steps: [{ before: formGroups, run: steer }],
  played: ({ far, armour }, { events }) => assaults(events, armour, far),
};

function steer(plan: Plan, notes: Notes): void {
  const { view, survey } = plan;
  const bled = survey.foes.filter(({ unit }) => unit.clashed === view.turn - 1);
  const deepest = best(bled, ({ unit }) => survey.hostile[unit.tile]);
  if (deepest) notes.wound = { tile: deepest.unit.tile, turn: view.turn };
  const { wound, starved } = notes;
  [notes.starved, notes.far] = [null, []];
  if (!wound || view.turn - wound.turn > BLEEDS) return;
  const away = (tile: Tile): number => distance(view.board.grid, tile, wound.tile);

  const armour = freeArmour(plan);
  const far = prizesOf(plan).filter(([{ tile }]) => away(tile) >= APART);
  const thrusts = far.flatMap(([prize]) => {
    const party = partyFor(plan, prize, armour, AMPLE * prize.need, RANGE * TURN);
    return party.force >= prize.need && prize.opposition < survey.hostile[wound.tile] ? { prize, party } : [];
  });
  const thrust = best(thrusts, ({ prize, party }) => {
    const score = Math.floor((1_000_000 * prize.value) / ((party.time + TURN) * (prize.need + plan.weights.outlay)));
    return prize.tile === starved ? 2 * score : score;
  });
  notes.armour = armour.map(({ unit }) => unit.id);
  notes.far = far.map(([{ tile }]) => tile);
  if (thrust) {
    send(thrust.party, thrust.prize);
    notes.starved = thrust.prize.tile;
  }

  // Whoever is left keeps the wound open.
  const front = best(plan.objectives, ({ tile, aim, opposition }) =>
    aim !== "errand" && opposition > 0 && away(tile) < APART ? -away(tile) : undefined,
  );
  if (front?.aim === "take") amend(plan, front, { value: 2 * front.value });
}
