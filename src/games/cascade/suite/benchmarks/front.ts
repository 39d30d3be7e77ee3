/** The cost of one rollout, in the middle of a war of 3,000 units on the grand map. */
import { makeDraw } from "../../../../core/draw.ts";
import { saltFromText } from "../../../../core/secrets.ts";
import type { Benchmark } from "../../../../lab/suite.ts";
import { unitsOf } from "../../model/board.ts";
import { distance } from "../../model/grid.ts";
import type { Orders, UnitOrders } from "../../model/orders.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { canAttack } from "../../model/table.ts";
import { Front } from "../../rules/imagine/front.ts";
import { drawPicture } from "../../rules/imagine/picture.ts";
import { startWorld } from "../../rules/start.ts";
import { resolve } from "../../rules/turn.ts";
import { unitFault } from "../../view/unit-faults.ts";
import { ownUnits, REMEMBERED, type View } from "../../view/view.ts";
import { campaign, campaignOrders } from "./campaign.ts";

const SCALE = 5;
const TURNS_BEFORE = 8;
const TURNS = 3;
const ROLLOUTS = 200;

/** Putting a front back and playing three turns, in the first of which every unit is sent at its nearest enemy. */
export function rollout(units: number): Benchmark {
  return {
    name: `cascade.rollout.${units}`,
    unit: "µs",
    prepare() {
      const front = hottestFront(warInProgress(), units);
      const orders = front.world.staffs.map(({ view }) => engage(view));
      return () => {
        for (let luck = 0; luck < ROLLOUTS; luck++) {
          front.reset(luck);
          for (let turn = 0; turn < TURNS; turn++) front.play(turn === 0 ? orders : []);
        }
        return ROLLOUTS;
      };
    },
  };
}

function warInProgress(): View {
  const theatre = campaign(SCALE);
  const world = startWorld(theatre, saltFromText("campaign"));
  const orders = world.staffs.map(({ view }) => campaignOrders(theatre, view));
  for (let turn = 0; turn < TURNS_BEFORE; turn++) resolve(world, turn === 0 ? orders : []);
  return world.staffs[0].view;
}

/** Equal numbers of each side, from around the enemy that has most others in sight near it. */
function hottestFront(view: View, size: number): Front {
  const { grid } = view.board;
  const enemies = unitsOf(view.board).filter(
    ({ side, sight }) => side !== view.side && side !== NEUTRAL && sight !== REMEMBERED,
  );
  const crowds = enemies.map(({ tile }) => enemies.filter((other) => distance(grid, tile, other.tile) <= 4).length);
  const centre = enemies[crowds.indexOf(Math.max(...crowds))].tile;
  const chosen = [ownUnits(view), enemies].flatMap((army) =>
    army.toSorted((a, b) => distance(grid, centre, a.tile) - distance(grid, centre, b.tile)).slice(0, size / 2),
  );
  return new Front(drawPicture(view, makeDraw(saltFromText("mind"))), { units: chosen.map(({ id }) => id) });
}

function engage(view: View): Orders {
  const { grid } = view.board;
  const enemies = unitsOf(view.board).filter(({ side }) => side !== view.side);
  const units = ownUnits(view).map(({ id, type, tile: from }): UnitOrders => {
    const [{ tile }] = enemies.toSorted((a, b) => distance(grid, from, a.tile) - distance(grid, from, b.tile));
    const order = { do: canAttack(type) ? "attackTile" : "bombardTile", tile, until: { is: "targetGone" } } as const;
    return {
      unit: id,
      order: unitFault(view, { unit: id, order }) ? null : order,
      posture: null,
      formation: null,
      posting: null,
    };
  });
  return { units };
}
