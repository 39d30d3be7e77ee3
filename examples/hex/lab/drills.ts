/** How a drill file becomes a game of Hex. The agent on trial has the capital letters. */
import { InputError } from "fairfoe";
import type { Drills, Measure, Rotation } from "fairfoe/lab";
import { armyOf, LAKE } from "../board.ts";
import type { View, World } from "../fog.ts";
import { parseSetup, rowsOf, swapSide } from "../maps.ts";
import type { Orders } from "../rules.ts";

export const drills: Drills<World, View, Orders> = {
  folder: new URL("../drills", import.meta.url),
  keys: ["map"],
  turnings: 2,
  stage(drill, rotation) {
    const map = drill.need("map");
    const checked = parseSetup({ rows: rowsOf(map.text()) });
    if (!checked.ok) return map.fail(checked.reason);
    const seat = rotation.swapped ? 1 : 0;
    return {
      setup: { rows: arrange(checked.value.rows, rotation), first: seat },
      seat,
      measures: {
        units: measure((world) => armyOf(world, seat).length),
        enemies: measure((world) => armyOf(world, 1 - seat).length),
        flags: measure((world) => world.flags.filter(({ holder }) => holder === seat).length),
      },
    };
  },
};

/** A measure is given the words that follow its name. None of Hex's takes any. */
function measure(gauge: (world: World) => number): Measure<World> {
  return (words) => {
    if (words !== "") throw new InputError(`"${words}" means nothing after a measure of Hex`);
    return gauge;
  };
}

/** The map is first filled out with lakes to a shape that is its own mirror image, both ways. */
function arrange(rows: readonly string[], { turned, mirrored, swapped }: Rotation): string[] {
  const width = Math.max(...rows.map((row, index) => row.length + (index % 2)));
  const whole = rows.length % 2 === 1 ? rows : [...rows, ""];
  const cells = whole.map((row, index) => [...row.padEnd(width - (index % 2), LAKE)]);
  if (turned) cells.reverse();
  if (mirrored !== (turned === 1)) for (const row of cells) row.reverse();
  return cells.map((row) => (swapped ? row.map(swapSide) : row).join(""));
}
