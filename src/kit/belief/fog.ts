/** Where something could have gone without being seen. One `Fog` serves every question of a turn, and reuses its buffers. */
import FlatQueue from "flatqueue";
import type { Graph } from "../distance-field.ts";

export class Fog {
  readonly size: number;
  private readonly seen: Uint8Array;
  /** The number of the latest search to reach each place, and what it spent to get there. */
  private readonly searched: Int32Array;
  private readonly spent: Int32Array;
  private readonly edge = new FlatQueue<number>();
  private searches = 0;

  constructor(size: number, inSight: (place: number) => boolean) {
    this.size = size;
    this.seen = new Uint8Array(size);
    this.searched = new Int32Array(size);
    this.spent = new Int32Array(size);
    for (let place = 0; place < size; place++) if (inSight(place)) this.seen[place] = 1;
  }

  hides(place: number): boolean {
    return this.seen[place] === 0;
  }

  /** The hidden places within an allowance of any source. A way may start in sight, but never enters it. */
  reach(graph: Graph, sources: readonly number[], allowance: number): number[] {
    const { seen, searched, spent, edge } = this;
    const search = ++this.searches;
    const found: number[] = [];
    for (const source of sources) {
      if (searched[source] !== search && seen[source] === 0) found.push(source);
      searched[source] = search;
      spent[source] = 0;
    }
    // A place costs the same from every side, so the first way to it is the cheapest.
    for (let next = 0; ; next++) {
      const from = next < sources.length ? sources[next] : edge.pop();
      if (from === undefined) return found;
      const around = graph.neighbours(from);
      for (let i = 0; i < around.length; i++) {
        const place = around[i];
        if (searched[place] === search || seen[place] === 1) continue;
        searched[place] = search;
        const cost = graph.cost(place);
        const total = spent[from] + cost;
        if (cost === 0 || total > allowance) continue;
        spent[place] = total;
        found.push(place);
        if (total < allowance) edge.push(place, total);
      }
    }
  }

  /** What the latest `reach` spent on one of the places that it found. */
  spentOn(place: number): number {
    return this.spent[place];
  }
}
