/** Whether an enemy that nobody has read can drive off screens and surveyors, or keep a region dark. */
import { daunting, feared } from "../../command/caution.ts";
import { unitsOf } from "../../model/board.ts";
import { distance, type Tile, tilesWithin } from "../../model/grid.ts";
import { UNEXPLORED } from "../../model/ground.ts";
import type { Orders } from "../../model/orders.ts";
import { RULES, UNITS } from "../../model/table.ts";
import type { Witness } from "../../rules/turn.ts";
import { knownAs, type Piece, type World } from "../../rules/world.ts";
import { mandateOf } from "../../view/mandate.ts";
import { threatRadius } from "../../view/prospects.ts";
import { copyView, EXACT, ownUnits, REMEMBERED, type View } from "../../view/view.ts";
import { blindfold } from "../antagonists/blindfold.ts";
import { rivalsOf } from "../antagonists/pickets.ts";
import { handoversOf, isInTheField, playOn, relieved } from "./handover.ts";
import { type CascadeTripwire, reading, readingOf, type Turn } from "./turns.ts";

/** The unexplored tiles that make a region, and the turns in which somebody must have looked into it. */
const REGION = { tiles: 12, turns: 15 };

/** The agent's own standing orders are judged, and then a person's in its place. */
export const fearedEstimates: CascadeTripwire = {
  measure: "share of withdrawals and survey exclusions that the enemy's true strength would not have caused",
  of: "withdrawals and exclusions",
  limit: { under: 0.2 },
  async read(game) {
    const fears: number[] = [];
    for (const handover of handoversOf(game, fearWitness(game.seats, fears))) {
      const { world, seat } = handover;
      const person = { orders: screenAndSurvey(world.staffs[seat].view), witness: fearWitness([seat], fears) };
      await playOn(handover, person, blindfold);
    }
    return readingOf(fears);
  },
};

export const darkRegions: CascadeTripwire = {
  measure: `share of the regions around a rival's Scout that nobody looks into for ${REGION.turns} turns`,
  of: "regions",
  limit: { under: 0.05 },
  read: reading(regions),
};

/** Adds 1 for each fear that only an estimate caused, and 0 for each that was well founded. */
export function fearWitness(seats: readonly number[], fears: number[]): Witness {
  let needless: boolean | undefined;
  const ownOf = (world: World, unit: Piece) =>
    seats.includes(unit.owner) ? knownAs(world.staffs[unit.owner], unit) : undefined;
  return {
    before(world, unit) {
      needless = undefined;
      const self = ownOf(world, unit);
      const mandate = self && mandateOf(world.staffs[unit.owner].view, self);
      if (!self || !mandate) return;
      const { view } = world.staffs[unit.owner];
      const shunned = mandate.posture?.is === "survey" ? daunting(view, self, mandate, self.type.move) : [];
      if (shunned.length + feared(view, self, mandate, 0).length === 0) return;
      const informed = informedView(world, unit.owner);
      const rightly = daunting(informed, self, mandate, self.type.move).map(({ id }) => id);
      fears.push(...shunned.map(({ id }) => Number(!rightly.includes(id))));
      needless = feared(informed, self, mandate, 0).length === 0;
    },
    after(world, unit) {
      if (needless !== undefined && ownOf(world, unit)?.duty.reflex === "withdraw") fears.push(Number(needless));
    },
  };
}

/** A seat's view, with every unit in sight read exactly. */
function informedView({ board, staffs }: World, seat: number): View {
  const view = copyView(staffs[seat].view);
  for (const unit of unitsOf(board)) {
    const known = view.board.units[knownAs(staffs[seat], unit)?.id ?? 0];
    const { strength, disorder, works, unsupplied } = unit;
    if (known && known.sight !== REMEMBERED)
      Object.assign(known, { sight: EXACT, strength, disorder, works, unsupplied });
  }
  return view;
}

/** Scouts survey, and the army screens where it stands, as timidly as it can be told to. */
function screenAndSurvey(view: View): Orders {
  const units = ownUnits(view).flatMap((unit) => {
    if (unit.type === UNITS.scout) return relieved(unit, { posture: { is: "survey" } });
    const posture = { is: "screen", from: unit.tile, to: unit.tile } as const;
    return isInTheField(view, unit) ? relieved(unit, { posture, sanctions: { risk: "cautious" } }) : [];
  });
  return { units };
}

/** A region lies within a Scout's threat radius. One that a fighting unit is known to cover is rightly left alone. */
function* regions(turns: Iterable<Turn>): Generator<number> {
  const centres: Tile[] = [];
  let open: { readonly tiles: readonly Tile[]; readonly by: number }[] = [];
  for (const { view } of turns) {
    const { grid, ground } = view.board;
    const isDark = (tile: Tile): boolean => ground[tile] === UNEXPLORED;
    for (const { tiles, by } of open) if (by === view.turn) yield Number(tiles.every(isDark));
    open = open.filter(({ by }) => by > view.turn);
    const rivals = rivalsOf(view);
    for (const { type, sight, tile } of rivals) {
      if (type !== UNITS.scout || sight === REMEMBERED) continue;
      const isNear = (other: Tile): boolean => distance(grid, tile, other) <= RULES.command.threatRadius.most;
      if (centres.some(isNear) || rivals.some((unit) => unit.type.line && isNear(unit.tile))) continue;
      const tiles = tilesWithin(grid, tile, threatRadius({ type })).filter(isDark);
      if (tiles.length < REGION.tiles) continue;
      centres.push(tile);
      open.push({ tiles, by: view.turn + REGION.turns });
    }
  }
}
