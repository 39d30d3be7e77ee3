/**
 * How each kind of plan fights, once its units are in touch with the enemy. A front carries on with the plans that it
 * came with, or for this turn takes up another from the library, and these are what the rollouts choose between.
 */

import { heldByEnemy } from "../../../model/board.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import { STEP_COST } from "../../../model/ground.ts";
import { allowance } from "../../../model/movement.ts";
import { isCutOff, NEUTRAL, type Unit } from "../../../model/pieces.ts";
import { REMEMBERED } from "../../../view/view.ts";
import { fieldTo } from "../../staff/atlas.ts";
import { best } from "../../staff/best.ts";
import type { Objective, Soldier } from "../../staff/desk.ts";
import type { Council } from "../council.ts";
import type { Plan, PlanKind } from "../plans/plan.ts";
import type { Detachment } from "./field.ts";
import type { Opening } from "./openings.ts";

export interface Goal extends Pick<Objective, "tile" | "field" | "aim" | "pressing"> {
  readonly standOff: number;
}

export interface Manner {
  readonly kind: PlanKind;
  readonly at: Tile;
  readonly name: string;
  /** Per mille of the usual weight of its own wounds, of danger, and of closing a way out. */
  readonly aversion: number;
  readonly caution: number;
  readonly flanking: number;
  /** The least that it heeds danger, per mille, whatever is usual. */
  readonly heed?: number;
  /** Added to what an attack must gain. */
  readonly bar: number;
  readonly focus?: Tile;
  /** Whether those who stand are to strike an enemy that comes to them. */
  readonly ambushes?: boolean;
  /** A soldier's role, as where it should go. Nothing leaves it to its own plan. */
  goalOf?(soldier: Soldier): Goal | undefined;
  /** Given the chance, per mille, that the stack would be destroyed. */
  refuses?(opening: Opening, kill: number): boolean;
}

/** The chance of a kill, per mille, that is not worth waiting to improve. */
const CERTAIN = 900;
const USUAL = { aversion: 1000, caution: 1000, flanking: 1000, bar: 0 };

/** Each soldier goes on with its own plan. A city that no plan is after is left alone if a plan refuses it. */
export function carryingOn(council: Council, { fighters }: Detachment): Manner {
  const main = best(
    council.plans,
    (plan) => fighters.filter(({ soldier }) => soldier.objective === plan).length || undefined,
  );
  const at = main?.tile ?? fighters[0].unit.tile;
  const { refusals, starving } = council;
  const isStill = ({ id }: Unit): boolean => !council.marched.has(id);
  const refuses = ({ tile, units }: Opening, kill: number): boolean =>
    refusals.has(tile) || (starving.has(tile) && kill < CERTAIN && units.every(isStill) && !isCutOff(units[0]));
  return {
    ...USUAL,
    kind: main?.proposal.kind ?? "counterStroke",
    at,
    name: main?.name ?? "the line",
    refuses,
  };
}

export function alternatives(council: Council, detachment: Detachment, standing: Manner): Manner[] {
  const { view, survey } = council;
  const { grid } = view.board;
  const movers = detachment.fighters.filter(({ soldier }) => soldier.role === "grouped" || soldier.role === "free");
  const heart = best(
    movers,
    ({ unit }) =>
      -movers.reduce((sum, other) => sum + other.body.worth * distance(grid, unit.tile, other.unit.tile), 0),
  );
  if (!heart) return [];
  const centre = heart.unit.tile;
  const inView = survey.foes.filter(({ unit }) => unit.sight !== REMEMBERED && distance(grid, unit.tile, centre) <= 8);
  const reached = (tile: Tile): number =>
    detachment.openings.find((opening) => opening.tile === tile)?.attackers.length ?? 0;
  const appeal = (tile: Tile): number => 3 * reached(tile) - distance(grid, tile, centre) - (survey.hostile[tile] >> 7);
  const targets = [...new Set(inView.map(({ unit }) => unit.tile))].sort((a, b) => appeal(b) - appeal(a)).slice(0, 2);
  const { refuses } = standing;
  const manners = targets.map((tile) => onslaught(council, tile, centre));
  manners.push({ ...standing, name: `${standing.name}, warily`, caution: 3000, heed: 2 * council.weights.heed });
  if (targets.length > 0) manners.push(fixAndFlank(council, targets[0], centre));
  const refuge = refugeFrom(council, centre);
  manners.push(
    {
      ...USUAL,
      kind: "counterStroke",
      at: centre,
      name: "the line",
      caution: 2500,
      heed: council.weights.heed,
      ambushes: true,
      goalOf: ({ unit }) => goal(council, unit.tile, allowance(unit)),
    },
    {
      ...USUAL,
      kind: "reserve",
      at: centre,
      name: "the line",
      caution: 1500,
      heed: council.weights.heed,
      bar: 60,
      goalOf: () => goal(council, centre, 2),
    },
  );
  if (refuge !== undefined)
    manners.push({
      ...USUAL,
      kind: "screenAndDisplace",
      at: refuge,
      name: nameOf(council, refuge),
      caution: 4000,
      heed: 2 * council.weights.heed,
      bar: 200,
      goalOf: () => goal(council, refuge, 3),
    });
  return manners.map((manner) => ({ ...manner, refuses }));
}

/** Where a soldier's own plan wants it: by way of the place that the route was drawn through, until it is past that. */
export function standingGoal(council: Council, { objective, unit, standOff }: Soldier): Goal | undefined {
  if (!objective) return undefined;
  const { tile, field, aim, pressing } = objective;
  const via = (objective as Partial<Plan>).via ?? undefined;
  if (via !== undefined && field.from(unit.tile) > field.from(via) + allowance(unit)) {
    const leg = goal(council, via, 0);
    if (10 * (leg.field.from(unit.tile) + field.from(via)) <= 11 * field.from(unit.tile)) return leg;
  }
  return { tile, field, aim, pressing, standOff };
}

/** Everybody at one stack. Those who cannot reach it yet close its ways out. */
function onslaught(council: Council, tile: Tile, centre: Tile): Manner {
  const behind = beyond(council, tile, centre);
  return {
    ...USUAL,
    kind: council.view.board.cities.has(tile) ? "siege" : "envelopment",
    at: tile,
    name: nameOf(council, tile),
    aversion: 600,
    caution: 400,
    flanking: 2500,
    focus: tile,
    goalOf: ({ unit }) => (unit.type.armoured ? goal(council, behind, 3) : goal(council, tile, 0)),
  };
}

/** Troops on foot pin it and Armour goes round, for a blow next turn. Only a sure thing is attacked now. */
function fixAndFlank(council: Council, tile: Tile, centre: Tile): Manner {
  const behind = beyond(council, tile, centre);
  return {
    ...USUAL,
    kind: "fixAndFlank",
    at: tile,
    name: nameOf(council, tile),
    caution: 700,
    flanking: 4000,
    bar: 150,
    goalOf: ({ unit }) => goal(council, unit.type.armoured ? behind : tile, 0),
  };
}

/** The open tile beside a stack that is farthest from its attackers. */
function beyond({ view: { board, side } }: Council, tile: Tile, from: Tile): Tile {
  const { x, y, neighbours } = board.grid;
  const far = best(neighbours[tile], (way) =>
    STEP_COST[board.ground[way]] === 0 || heldByEnemy(board, side, way)
      ? undefined
      : (x[way] - x[tile]) * (x[tile] - x[from]) + (y[way] - y[tile]) * (y[tile] - y[from]),
  );
  return far ?? tile;
}

/** The nearest of its own cities that the enemy is not all round. */
function refugeFrom({ objectives, view, survey }: Council, centre: Tile): Tile | undefined {
  const homes = objectives.filter(({ aim }) => aim === "hold");
  return best(homes, ({ tile }) => -distance(view.board.grid, tile, centre) - (survey.hostile[tile] >> 6))?.tile;
}

function goal({ atlas }: Council, tile: Tile, standOff: number): Goal {
  return { tile, field: fieldTo(atlas, tile), aim: "take", pressing: true, standOff };
}

function nameOf({ view: { board } }: Council, tile: Tile): string {
  const unit = board.units[board.first[tile]];
  return board.cities.get(tile)?.name ?? (unit && unit.owner !== NEUTRAL ? unit.type.name : "the line");
}
