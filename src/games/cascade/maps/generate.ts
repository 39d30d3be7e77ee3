/** A map from a seed. */
import { makeDraw } from "../../../core/draw.ts";
import { saltFromText } from "../../../core/secrets.ts";
import { distance, gridOf } from "../model/grid.ts";
import { CITY, groundOf } from "../model/ground.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { CITY_SIZES, type UnitKind } from "../model/table.ts";
import type { Deployment, Settlement, Theatre } from "../model/theatre.ts";
import { MAP_CLASSES, type MapClass } from "./classes.ts";

const FORCE: UnitKind[] = ["militia", "scout", "infantry", "infantry", "infantry"];

export function generate(map: MapClass, seed: string, sides: readonly number[]): Theatre {
  const { width, height, cities: count, landmarks, schedule } = MAP_CLASSES[map];
  const grid = gridOf(width, height);
  const draw = makeDraw(saltFromText(seed));
  const kinds = ["forest", "forest", "hill", "marsh"] as const;
  const ground = Uint8Array.from({ length: grid.size }, (_, tile) =>
    groundOf(kinds[draw(0, Math.min(tile, grid.size - 1 - tile), "ground", 14)] ?? "plain"),
  );
  const first = (height >> 1) * width + 3;
  const tiles = [first, grid.size - 1 - first];
  for (let attempt = 0; tiles.length < count; attempt++) {
    const tile = draw(attempt, 0, "city", grid.size);
    const twin = grid.size - 1 - tile;
    if ([...tiles, twin].every((other) => distance(grid, tile, other) > 3)) tiles.push(tile, twin);
  }
  const cities = tiles.slice(0, count).map((tile, i): Settlement => {
    const seat = i < sides.length;
    const place = { tile, name: `Town ${i + 1}`, landmark: i >= count - landmarks, capital: seat ? i : null };
    return { ...place, size: CITY_SIZES[seat ? 2 : (i >> 1) % 2], owner: seat ? i : NEUTRAL, industry: seat ? 2 : 1 };
  });
  for (const { tile } of cities) ground[tile] = CITY;
  const units = cities.flatMap(({ owner, tile }): Deployment[] =>
    owner === NEUTRAL
      ? [{ kind: "militia", owner, tile, stance: "hold" }]
      : FORCE.map((kind, i) => ({ kind, owner, tile: i < 2 ? tile : tile + (owner % 2 ? -1 : 1) })),
  );
  return { width, height, sides, ground, cities: cities.sort((a, b) => a.tile - b.tile), units, schedule };
}
