/**
 * Where a hunt starts. An exploit may need two tricks together, or a weight far from its default, and then no small
 * step leads toward it. So combinations of tricks and scattered weights are raced before anything is climbed.
 */
import type { Weights } from "../../core/agent.ts";
import type { Draw } from "../../core/draw.ts";
import { changesAt, type Dial, dialsOf, switchOf, type Tunable } from "../tune/dials.ts";
import { clamp } from "../tune/spsa.ts";

/** How many weights one variant scatters, on average, and over how many of a trial's reaches. */
const SCATTER = { weights: 4, reaches: 4 };
const GRAIN = 1000;

export function tricksOf({ skills, weights }: Tunable): Dial[] {
  return skills.map((skill) => switchOf(skill, weights[skill] ?? 0, weights[skill] ? 0 : 1));
}

/** Up to `count` different changes to an agent's weights. Combinations of tricks come first, the smallest first. */
export function variantsOf(agent: Tunable, count: number, draw: Draw): Weights[] {
  const [tricks, dials] = [tricksOf(agent), dialsOf(agent)];
  const thrown = (chosen: readonly number[]): Weights =>
    changesAt(
      tricks,
      tricks.map((_, trick) => Number(chosen.includes(trick))),
    );
  const room = dials.length > 0 ? Math.max(tricks.length, Math.ceil(count / 2)) : count;
  const variants = combinations(tricks.length, room).map(thrown);
  for (let variant = 0; dials.length > 0 && variants.length < count; variant++) {
    const point = dials.map(({ start, reach }, axis) => {
      if (!reach || draw(variant, axis, "moved", dials.length) >= SCATTER.weights) return start;
      const [least, most] = [-1, 1].map((way) => clamp(start + way * SCATTER.reaches * reach.usual));
      return least + ((most - least) * draw(variant, axis, "place", GRAIN + 1)) / GRAIN;
    });
    const chosen = [...tricks.keys()].filter(
      (trick) => draw(variant, trick, "trick", Math.max(2, tricks.length)) === 0,
    );
    variants.push({ ...thrown(chosen), ...changesAt(dials, point) });
  }
  const distinct = new Map(variants.map((variant) => [JSON.stringify(variant), variant]));
  distinct.delete("{}");
  return [...distinct.values()].slice(0, count);
}

function combinations(items: number, most: number): number[][] {
  const found: number[][] = [[]];
  for (let at = 0; at < found.length && found.length <= most; at++) {
    for (let item = (found[at].at(-1) ?? -1) + 1; item < items; item++) found.push([...found[at], item]);
  }
  return found.slice(1, most + 1);
}
