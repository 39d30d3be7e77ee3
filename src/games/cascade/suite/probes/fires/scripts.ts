/**
 * The orders of the staged forces, given from each seat's own updates. The friends are careless on purpose: they
 * cross the field and assault with no thought for the Rockets, so that only the gate keeps them safe.
 */
import { type Draw, makeDraw } from "../../../../../core/draw.ts";
import { unitsOf } from "../../../model/board.ts";
import { distance, type Tile, tilesWithin } from "../../../model/grid.ts";
import { STEP_COST } from "../../../model/ground.ts";
import type { UnitOrders } from "../../../model/orders.ts";
import { UNITS } from "../../../model/table.ts";
import { absorb } from "../../../view/update.ts";
import { type KnownUnit, ownUnits, sightedEnemy, type View } from "../../../view/view.ts";
import type { Commander } from "../play.ts";
import { type Ambush, FIELD } from "./ambush.ts";

type Answer = "approve" | "deny";
type Given = Omit<UnitOrders, "unit"> | undefined;

/** Every seat's commander. It answers every call for fire alike; where calls are approved, the ally's stand approved. */
export function scriptFor(ambush: Ambush, answer: Answer): Commander {
  return {
    name: "ambush",
    version: 1,
    create({ seat, salt }) {
      const draw = makeDraw(salt);
      let view: View | undefined;
      function ordersFor(known: View, unit: KnownUnit): Given {
        if (seat !== ambush.friend && seat !== ambush.ally) return closeIn(known, unit, ambush.centre, draw);
        if (unit.type === UNITS.rockets) {
          const fires = answer === "approve" && seat === ambush.ally ? "approved" : "ask";
          return { sanctions: { fires }, call: unit.duty.call && !unit.duty.call.answer ? answer : undefined };
        }
        if (unit.type === UNITS.militia) return { stance: "entrench" };
        return unit.type.line ? manoeuvre(known, unit, ambush.centre, draw) : undefined;
      }
      return {
        observe(update) {
          view = absorb(view, update);
        },
        decide() {
          const known = view;
          return known && { units: ownUnits(known).map((unit) => ({ unit: unit.id, ...ordersFor(known, unit) })) };
        },
        save: () => undefined,
      };
    },
  };
}

/** Enemies set out one by one, so that the clusters form, thin out and form again. */
function closeIn(view: View, unit: KnownUnit, centre: Tile, draw: Draw): Given {
  if (unit.order || unit.tile === centre || draw(view.turn, unit.id, "set out", 4) > 0) return undefined;
  return { order: { do: "attackTile", tile: centre } };
}

/** Now and then a new assault, move by waypoints, March, or recall to the picket; or a rush at a mission's aim. */
function manoeuvre(view: View, unit: KnownUnit, centre: Tile, draw: Draw): Given {
  const { grid, ground } = view.board;
  const pick = (tiles: readonly Tile[], purpose: string): Tile =>
    tiles[draw(view.turn, unit.id, purpose, tiles.length)];
  const open = (around: Tile, radius: number): Tile[] =>
    tilesWithin(grid, around, radius).filter((tile) => STEP_COST[ground[tile]] > 0);
  const field = open(centre, FIELD - 2);
  const enemies = unitsOf(view.board).flatMap(({ id, tile }) =>
    sightedEnemy(view, id) && distance(grid, centre, tile) <= FIELD ? tile : [],
  );
  const shelled = ownUnits(view).flatMap(({ duty }) => enemies.filter((tile) => tile === duty.salvo?.aim));
  if (shelled.length > 0 && draw(view.turn, unit.id, "rush", 4) === 0)
    return { posture: null, order: { do: "attackTile", tile: shelled[0] } };
  switch (draw(view.turn, unit.id, "manoeuvre", 12)) {
    case 0:
      return enemies.length > 0
        ? { posture: null, order: { do: "attackTile", tile: pick(enemies, "target") } }
        : undefined;
    case 1: {
      const via = [pick(open(unit.tile, 3), "first"), pick(field, "second"), pick(field, "third")];
      return { posture: null, order: { do: "move", via } };
    }
    case 2:
      return { posture: { is: "march", to: pick(field, "march") }, order: null };
    case 3:
    case 4:
    case 5:
      return { posture: null, order: { do: "move", via: [pick(open(centre, 1), "recall")] } };
    default:
      return undefined;
  }
}
