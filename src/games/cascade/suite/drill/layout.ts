/** A scenario in one rotation. Everything that its author writes or reads stays in the file's own columns and rows. */
import type { Seat } from "../../../../core/game.ts";
import type { Rotation } from "../../../../lab/suite/drills.ts";
import type { Tile } from "../../model/grid.ts";
import type { Theatre } from "../../model/theatre.ts";
import { parsePlace } from "./places.ts";
import type { Scenario } from "./scenario.ts";

export interface Layout {
  readonly scenario: Scenario;
  /** Its units are in the scenario's order. */
  readonly theatre: Theatre;
  readonly own: Seat;
  readonly enemy: Seat;
  /** The tiles that a place has come to. */
  place(text: string): Tile[];
  /** A tile as the file would write it. */
  written(tile: Tile): string;
}

export function layOut(scenario: Scenario, { turned, mirrored, swapped }: Rotation): Layout {
  const { theatre } = scenario;
  const [width, height] = turned % 2 === 0 ? [theatre.width, theatre.height] : [theatre.height, theatre.width];
  const moved = (tile: Tile): Tile => {
    let [x, y, across, down] = [tile % theatre.width, Math.floor(tile / theatre.width), theatre.width, theatre.height];
    if (mirrored) x = across - 1 - x;
    for (let quarter = 0; quarter < turned; quarter++) [x, y, across, down] = [down - 1 - y, x, down, across];
    return y * width + x;
  };
  const seated = (seat: Seat): Seat => (swapped && (seat === 0 || seat === 1) ? 1 - seat : seat);
  // The two seats' sides change numbers as well, so that each seat keeps its side and their allies change over.
  const [first, second] = theatre.sides;
  const sided = (side: number): number =>
    swapped && (side === first || side === second) ? first + second - side : side;
  const ground = new Uint8Array(theatre.ground.length);
  const origins: Tile[] = [];
  theatre.ground.forEach((kind, tile) => {
    ground[moved(tile)] = kind;
    origins[moved(tile)] = tile;
  });
  const cities = theatre.cities.map((city) => ({
    ...city,
    tile: moved(city.tile),
    owner: seated(city.owner),
    capital: city.capital === null ? null : seated(city.capital),
  }));
  return {
    scenario,
    theatre: {
      ...theatre,
      width,
      height,
      ground,
      sides: theatre.sides.map((_, seat) => sided(theatre.sides[seated(seat)])),
      cities: cities.sort((a, b) => a.tile - b.tile),
      units: theatre.units.map((unit) => ({ ...unit, tile: moved(unit.tile), owner: seated(unit.owner) })),
      footings: theatre.footings?.map((footing) => ({ ...footing, seat: seated(footing.seat) })),
      tallies: theatre.tallies?.map(({ turn, lit }) => ({ turn, lit: lit.map(moved) })),
    },
    own: seated(0),
    enemy: seated(1),
    place: (text) => parsePlace(text, scenario).map(moved),
    written: (tile) => `${origins[tile] % theatre.width},${Math.floor(origins[tile] / theatre.width)}`,
  };
}
