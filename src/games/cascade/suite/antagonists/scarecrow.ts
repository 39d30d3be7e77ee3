/**
 * Parks weak units beside columns. A unit on the March that halts for every easy kill never arrives. A Scout acts
 * before any column does, so it is always there in time, and the more worn it is the more tempting it looks and the
 * less there is to lose. It stands in front, where it is also in the way.
 */
import type { Plan } from "../../ai/doctrine/plan.ts";
import { nearest } from "../../ai/staff/places.ts";
import { scout } from "../../ai/staff/scouting.ts";
import { distance } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import { canAttack } from "../../model/table.ts";
import { type KnownUnit, ownCities } from "../../view/view.ts";
import { attackersOf, columnsOf, dispatch, exposure, type Picket, spareScouts } from "./pickets.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  scarecrows: (Picket & { readonly column: UnitId })[];
}

/** What it gives for each tile that it is ahead of the column, as points of a Scout's strength. */
const AHEAD = 20;
/** The attack that it would as soon stand under as spend one point of strength. */
const ATTACK_PER_POINT = 50;

export const scarecrow: Trick<Notes> = {
  name: "scarecrow",
  skew: { tilesPerScout: 500 },
  notes: () => ({ scarecrows: [] }),
  steps: [{ before: scout, run: park }],
  /** It got there, and the column's unit stood still or turned on it. */
  played: ({ scarecrows }, { events }) =>
    scarecrows.filter(({ unit, post, column }) => {
      const marches = events.filter((event) => event.type === "moved").filter(({ gait }) => gait === "march");
      const arrived = marches.every((march) => march.unit !== unit || march.path.at(-1) === post);
      const stopped = marches.every((march) => march.unit !== column) || attackersOf(events, unit).includes(column);
      return arrived && stopped;
    }).length,
};

function park(plan: Plan, notes: Notes): void {
  const { view, memory, posted } = plan;
  const homes = ownCities(view).map(({ tile }) => tile);
  const isMarching = ({ id, type }: KnownUnit): boolean => type.line && canAttack(type) && memory.marched.includes(id);
  notes.scarecrows = [];
  for (const column of columnsOf(plan, isMarching)) {
    const picket = dispatch(plan, `Park beside ${column.type.name}`, spareScouts(plan), (post, { unit }) => {
      if (posted[post] || distance(view.board.grid, post, column.tile) !== 1) return undefined;
      const ahead = nearest(plan, column.tile, homes) - nearest(plan, post, homes);
      return AHEAD * ahead - unit.strength - Math.floor(exposure(plan, post) / ATTACK_PER_POINT);
    });
    if (picket) notes.scarecrows.push({ ...picket, column: column.id });
  }
}
