/** A pass or a bridge that the enemy must come through is kept like a city, and its keeper is relieved and not withdrawn. */
import { DistanceField } from "../../../../kit/distance-field.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { CITY, STEP_COST } from "../../model/ground.ts";
import { allowance } from "../../model/movement.ts";
import { fieldTo } from "../staff/atlas.ts";
import { best } from "../staff/best.ts";
import type { Objective } from "../staff/desk.ts";
import { enlist, freeSoldiers } from "../staff/duty.ts";
import type { Council } from "./council.ts";

/** Tiles from a city within which a gate guards it, and the movement points that going round must cost. */
const GUARDS = 4;
const DETOUR = 12;
const MOST_GATES = 4;

/** It keeps the gates that it already stands in, unless it is there to attack through them. */
export function keepGates(council: Council): void {
  const { view, survey, memory, atlas, deadline, thoughts } = council;
  const { board } = view;
  const standing = council.soldiers.filter(
    ({ unit, lastDuty }) =>
      unit.type.line &&
      survey.onArmour[unit.tile] > 0 &&
      board.ground[unit.tile] !== CITY &&
      !memory.intentions.pressing.includes(lastDuty ?? -1) &&
      isNarrow(council, unit.tile),
  );
  for (const tile of [...new Set(standing.map(({ unit }) => unit.tile))].slice(0, MOST_GATES)) {
    const home = guardedBy(council, tile);
    if (!home) continue;
    const field = fieldTo(atlas, tile);
    const keeper = best(freeSoldiers(council), ({ unit, force }) => {
      if (unit.type.range > 0 || distance(board.grid, unit.tile, tile) > unit.type.move) return undefined;
      const away = distance(board.grid, unit.tile, tile) === 1 ? 1 : field.from(unit.tile);
      return away <= allowance(unit) ? (unit.type.armoured ? 0 : force) - 100 * away : undefined;
    });
    if (!keeper) continue;
    const name = `the way to ${home.name}`;
    const gate: Objective = { ...home, tile, name, aim: "errand", by: deadline, field, group: [] };
    council.objectives.push(gate);
    enlist(keeper, gate, "keeper");
    const reason = keeper.unit.tile === tile ? "the enemy must come this way" : "a fresh unit takes over";
    thoughts.push({ goal: `Hold ${name}`, verdict: "chosen", reason, at: tile });
  }
}

/** Whether ground that cannot be entered lies on both sides of a tile. */
function isNarrow({ view: { board } }: Council, tile: Tile): boolean {
  const { grid, ground } = board;
  const isShut = (across: number, down: number): boolean => {
    const [x, y] = [grid.x[tile] + across, grid.y[tile] + down];
    return x < 0 || y < 0 || x >= grid.width || y >= grid.height || STEP_COST[ground[y * grid.width + x]] === 0;
  };
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].some(([across, down]) => isShut(across, down) && isShut(-across, -down));
}

/** The city, if any, to which every enemy that threatens the tile has no other way nearly as short. */
function guardedBy({ view, survey, atlas, objectives }: Council, gate: Tile): Objective | undefined {
  const { grid } = view.board;
  const homes = objectives.filter(({ aim, tile }) => aim === "hold" && distance(grid, tile, gate) <= GUARDS);
  const home = best(homes, ({ tile }) => -distance(grid, tile, gate));
  if (!home) return undefined;
  const { graph } = atlas;
  const within = (tile: Tile): boolean => tile !== gate && distance(grid, tile, gate) <= 2 * GUARDS;
  const round = new DistanceField({ ...graph, cost: (tile) => (within(tile) ? graph.cost(tile) : 0) }, home.tile);
  const foes = survey.foes.filter(({ unit }) => distance(grid, unit.tile, home.tile) <= 2 * GUARDS);
  return foes.every(({ unit }) => round.from(unit.tile) >= home.field.from(unit.tile) + DETOUR) ? home : undefined;
}
