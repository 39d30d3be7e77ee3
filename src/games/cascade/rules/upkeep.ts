/** The end of a turn, for units and for what each seat knows. */
import { sideOf } from "../model/board.ts";
import { CITY } from "../model/ground.ts";
import { ACTED, isCutOff, NEUTRAL } from "../model/pieces.ts";
import { supplyField, UNSUPPLIED } from "../model/supply.ts";
import { RULES } from "../model/table.ts";
import { REMEMBERED } from "../view/view.ts";
import { forget, publish } from "./glimpse.ts";
import { knownAs, type Piece, type World } from "./world.ts";

let field = new Int8Array(0);

/** Counts another Upkeep without supply for each unit that it does not reach. Neutrals need none. */
export function resupply({ board, staffs }: World): void {
  if (field.length !== board.grid.size) field = new Int8Array(board.grid.size);
  for (const staff of staffs) {
    const units = board.units.filter((unit): unit is Piece => unit?.owner === staff.view.seat);
    supplyField(
      board,
      staff.view.seat,
      field,
      units.map(({ tile }) => tile),
    );
    for (const unit of units) {
      if (field[unit.tile] !== UNSUPPLIED) unit.unsupplied = 0;
      else if (!isCutOff(unit)) {
        unit.unsupplied++;
        const known = isCutOff(unit) ? knownAs(staff, unit) : undefined;
        if (known) staff.news.events.push({ type: "cutOff", unit: known.id, tile: unit.tile });
      }
    }
  }
}

/** Units dig and recover. `brief` tells the seats. */
export function recover({ board }: World): void {
  for (const unit of board.units) {
    if (!unit) continue;
    if (unit.stance === "entrench" && !(unit.spent & ACTED) && !unit.type.helpless)
      unit.works = Math.min(RULES.works, unit.works + 1);
    unit.spent = 0;
    if ((unit.strength === 100 && unit.disorder === 0) || isCutOff(unit)) continue;
    const home =
      board.ground[unit.tile] === CITY && sideOf(board, board.cities.get(unit.tile)?.owner ?? NEUTRAL) === unit.side;
    const rate = home ? RULES.recovery.city : RULES.recovery.field;
    unit.strength = Math.min(100, unit.strength + rate.strength);
    unit.disorder = Math.max(0, unit.disorder - rate.disorder);
  }
}

/** Brings every seat up to date with the still board on which it will give its next orders. */
export function brief(world: World): void {
  for (const staff of world.staffs) {
    const { view } = staff;
    view.turn = world.turn;
    view.gazette = world.gazette;
    view.scores = world.scores;
    view.out = world.out;
    view.outcome = world.outcome;
    for (const known of view.board.units) {
      if (known?.sight !== REMEMBERED) continue;
      if (world.turn - known.since > RULES.sight.forgetAfter || world.out.includes(known.owner)) forget(staff, known);
    }
  }
  for (const unit of world.board.units) if (unit) publish(world, unit);
}
