/**
 * The cost of travel from anywhere to one goal, over any graph.
 *
 * A field spreads from its goal only as far as it is asked about, so a question from nearby is cheap on a map of
 * any size, and the answer never depends on what was asked before.
 */
import FlatQueue from "flatqueue";

/** Places are numbered from 0 up to `size`, and neighbours are mutual. */
export interface Graph {
  readonly size: number;
  neighbours(place: number): readonly number[];
  /** The whole number that it costs to enter a place; 0 where nothing can. */
  cost(place: number): number;
}

/** The distance of a place from which there is no way to the goal. */
export const UNREACHABLE = 0x3fffffff;

export class DistanceField {
  private readonly graph: Graph;
  private readonly distances: Int32Array;
  /** Keyed by the cost through each place, so the first distance that a place is given is final. */
  private readonly edge = new FlatQueue<number>();

  constructor(graph: Graph, goal: number) {
    this.graph = graph;
    this.distances = new Int32Array(graph.size).fill(UNREACHABLE);
    this.arrive(goal, 0);
  }

  /** The cost of the cheapest way from a place to the goal. The place left is free, and the goal is paid for. */
  from(place: number): number {
    const { distances, edge, graph } = this;
    while (distances[place] === UNREACHABLE) {
      const through = edge.pop();
      if (through === undefined) break;
      const distance = distances[through] + graph.cost(through);
      const around = graph.neighbours(through);
      for (let i = 0; i < around.length; i++)
        if (distances[around[i]] === UNREACHABLE) this.arrive(around[i], distance);
    }
    return distances[place];
  }

  /** Whether the field has read a place's cost. If it has not, it stays right when that cost changes. */
  dependsOn(place: number): boolean {
    return this.distances[place] !== UNREACHABLE;
  }

  private arrive(place: number, distance: number): void {
    this.distances[place] = distance;
    const cost = this.graph.cost(place);
    if (cost > 0) this.edge.push(place, distance + cost);
  }
}
