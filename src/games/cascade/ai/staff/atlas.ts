/**
 * Marching distances over the known ground. A field is kept until exploring proves it wrong, so an answer depends on
 * the view alone and a resumed game gets the same ones.
 */
import { DistanceField, type Graph } from "../../../../kit/distance-field.ts";
import type { Board } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import { STEP_COST, UNEXPLORED } from "../../model/ground.ts";

export interface Atlas {
  readonly graph: Graph;
  /** By goal, least recently used first. */
  readonly fields: Map<Tile, DistanceField>;
}

const MOST_FIELDS = 256;

export function makeAtlas({ grid, ground }: Board): Atlas {
  const graph: Graph = {
    size: grid.size,
    neighbours: (tile) => grid.neighbours[tile],
    cost: (tile) => STEP_COST[ground[tile]],
  };
  return { graph, fields: new Map() };
}

/** Movement points from anywhere to a tile. */
export function fieldTo({ graph, fields }: Atlas, goal: Tile): DistanceField {
  const field = fields.get(goal) ?? new DistanceField(graph, goal);
  fields.delete(goal);
  fields.set(goal, field);
  if (fields.size > MOST_FIELDS) fields.delete(fields.keys().next().value ?? goal);
  return field;
}

/** Drops the fields that took newly explored ground for open. `explored` is an update's. */
export function revise({ fields }: Atlas, explored: readonly number[]): void {
  for (let i = 0; i < explored.length; i += 2) {
    if (STEP_COST[explored[i + 1]] === STEP_COST[UNEXPLORED]) continue;
    for (const [goal, field] of fields) if (field.dependsOn(explored[i])) fields.delete(goal);
  }
}
