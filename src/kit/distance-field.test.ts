import fc from "fast-check";
import { expect, test } from "vitest";
import { DistanceField, type Graph, UNREACHABLE } from "./distance-field.ts";

/** A ring, with a chord from each place to the one five on. */
function ring(costs: number[]): Graph {
  const size = costs.length;
  return {
    size,
    neighbours: (place) => [1, 5, size - 1, size - 5].map((step) => (place + step) % size),
    cost: (place) => costs[place],
  };
}

function byRelaxation(graph: Graph, goal: number) {
  const distances = Array.from({ length: graph.size }, (_, place) => (place === goal ? 0 : UNREACHABLE));
  for (let round = 0; round < graph.size; round++)
    for (let place = 0; place < graph.size; place++)
      for (const next of graph.neighbours(place))
        if (graph.cost(next) > 0) distances[place] = Math.min(distances[place], distances[next] + graph.cost(next));
  return distances;
}

const costs = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 24, maxLength: 24 });
const place = fc.nat(23);

test("gives the cheapest cost, in whatever order it is asked", () => {
  const property = fc.property(costs, place, fc.array(place), (ground, goal, questions) => {
    const field = new DistanceField(ring(ground), goal);
    const truth = byRelaxation(ring(ground), goal);
    expect(questions.map((at) => field.from(at))).toEqual(questions.map((at) => truth[at]));
  });
  fc.assert(property, { seed: 1 });
});

test("stays right when a cost that it does not depend on changes", () => {
  const ground = Array.from({ length: 24 }, () => 2);
  const field = new DistanceField(ring(ground), 0);
  field.from(1);
  expect([field.dependsOn(5), field.dependsOn(10)]).toEqual([true, false]);
  ground[10] = 0;
  expect(ground.map((_, at) => field.from(at))).toEqual(byRelaxation(ring(ground), 0));
});
