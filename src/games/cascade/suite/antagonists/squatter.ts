/**
 * Drops fast units on fords first. A marching Scout is at the top of the Initiative table, and a bare Move halts on
 * contact, so 12 Works on the one tile that a column needs undo its orders. Squatter works out each column's way to
 * the nearest city that it could want, and takes a ford or a bridge on it, or failing that the road where its march
 * would end. Armour takes a crossing too, where its side is the stronger.
 */
import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { fieldTo } from "../../ai/staff/atlas.ts";
import { best } from "../../ai/staff/best.ts";
import { freeSoldiers } from "../../ai/staff/duty.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { hasRoad, terrainOf } from "../../model/ground.ts";
import { stride } from "../../model/movement.ts";
import { findRoute } from "../../model/route.ts";
import type { KnownUnit } from "../../view/view.ts";
import { attackersOf, columnsOf, dispatch, type Picket, spareScouts } from "./pickets.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  squats: Picket[];
}

/** A crossing is worth this much more than a road, and each step from where the march would end this much less. */
const CROSSING = 400;
const STEP = 30;
/** The turns of a column's march that it looks ahead for a crossing. */
const FORESIGHT = 2;

export const squatter: Trick<Notes> = {
  name: "squatter",
  skew: { tilesPerScout: 500 },
  notes: () => ({ squats: [] }),
  steps: [{ before: formGroups, run: squat }],
  /** An enemy's march ended against it, or it had to be fought for the tile. */
  played: ({ squats }, { events }, { board, side }) =>
    squats.filter(({ unit, post }) => {
      if (attackersOf(events, unit).length > 0) return true;
      return (
        board.units[unit]?.tile === post &&
        events.some((event) => {
          if (event.type !== "moved" || event.gait !== "march") return false;
          const mover = board.units[event.unit];
          return mover?.type.line && mover.side !== side && distance(board.grid, mover.tile, post) === 1;
        })
      );
    }).length,
};

function squat(plan: Plan, notes: Notes): void {
  const { view, survey, crowd } = plan;
  const { ground } = view.board;
  notes.squats = [];
  for (const column of columnsOf(plan, ({ type }) => type.line && type.move > 1)) {
    const way = wayOf(plan, column);
    const { steps } = stride(view.board, column, way);
    const armour = freeSoldiers(plan).filter(({ unit }) => unit.type.armoured);
    const picket = dispatch(plan, "Get there first", [...spareScouts(plan), ...armour], (post, { unit, worth }) => {
      const step = way.indexOf(post) + 1;
      if (step === 0 || step > FORESIGHT * steps || crowd[post] > Number(post === unit.tile)) return undefined;
      const crossing = ["ford", "river"].includes(terrainOf(ground[post]));
      if (unit.type.line && (!crossing || survey.friendly[post] < survey.hostile[post])) return undefined;
      if (!crossing && (step > steps || !hasRoad(ground[post]))) return undefined;
      return CROSSING * Number(crossing) - STEP * Math.abs(step - steps) - worth;
    });
    if (picket) notes.squats.push(picket);
  }
}

/** The route that the rules would give a column, to the nearest city that its side does not hold. */
function wayOf({ view: { board }, atlas }: Plan, column: KnownUnit): readonly Tile[] {
  const goal = best([...board.cities.values()], ({ owner, size, tile }) =>
    owner === column.owner || size === "ruins" ? undefined : -fieldTo(atlas, tile).from(column.tile),
  );
  return (goal && findRoute(board, column, column.tile, goal.tile)) ?? [];
}
