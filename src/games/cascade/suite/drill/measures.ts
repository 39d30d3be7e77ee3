/** What an expectation may measure in Cascade. Each notes the units behind its figure, at the file's own places. */
import type { Seat } from "../../../../core/game.ts";
import { InputError } from "../../../../core/input-error.ts";
import type { Found, Measure } from "../../../../lab/suite/drills.ts";
import { plainName, quote } from "../../../../lab/yaml.ts";
import { sideOf } from "../../model/board.ts";
import { isCutOff, isFixed, NEUTRAL, type UnitId } from "../../model/pieces.ts";
import { retreatTiles } from "../../model/retreat.ts";
import { PROJECTS } from "../../model/table.ts";
import type { World } from "../../rules/world.ts";
import { assailantOf, attacked, type Deed, deedsOf, fired, shelled, trapped } from "./conduct.ts";
import type { Layout } from "./layout.ts";
import { kindNamed } from "./scenario.ts";
import { type Followed, nearest, parseSelection, parseTarget } from "./selection.ts";

type Measures = Record<string, Measure<World>>;

const MOST_NOTED = 6;

export function measuresOf(layout: Layout): Measures {
  const theirs = Object.entries(seatMeasures(layout, layout.enemy)).map(([name, measure]) => [
    `enemy ${name}`,
    measure,
  ]);
  return {
    ...unitMeasures(layout),
    ...movementMeasures(layout),
    ...seatMeasures(layout, layout.own),
    ...Object.fromEntries(theirs),
  };
}

function unitMeasures(layout: Layout): Measures {
  const counting =
    (test: (unit: Followed, world: World) => unknown): Measure<World> =>
    (words) => {
      const selection = parseSelection(words, layout);
      return (world) =>
        counted(
          layout,
          selection(world).filter((unit) => test(unit, world)),
        );
    };
  const summing =
    (figure: "strength" | "disorder"): Measure<World> =>
    (words) => {
      const selection = parseSelection(words, layout);
      return (world) => selection(world).reduce((sum, unit) => sum + (unit.alive ? unit[figure] : 0), 0);
    };
  const doing =
    (deed: Deed): Measure<World> =>
    (words) => {
      const [who, at] = words.split(/ on (.*)/i);
      const [selection, target] = [parseSelection(who, layout), at ? parseTarget(at, layout) : undefined];
      return (world) => {
        const tiles = target?.(world).fought;
        const did = (unit: Followed): boolean =>
          deedsOf(world, unit, deed).some((tile) => tiles?.includes(tile) ?? true);
        return counted(layout, selection(world).filter(did));
      };
    };
  return {
    count: counting(({ alive }) => alive),
    lost: counting(({ alive }) => !alive),
    "cut off": counting((unit) => unit.alive && isCutOff(unit)),
    fixed: counting((unit) => unit.alive && isFixed(unit)),
    exposed: counting((unit, world) => unit.alive && assailantOf(world, unit)),
    moving: counting(({ from, tile }) => from !== tile),
    strength: summing("strength"),
    disorder: summing("disorder"),
    attacking: doing(attacked),
    firing: doing(fired),
    shelled: doing(shelled),
    trapped: doing(trapped),
    exits(words) {
      const target = parseTarget(words, layout);
      return (world) => {
        const exits = new Set(target(world).tiles.flatMap((tile) => retreatTiles(world.board, tile)));
        return { value: exits.size, note: noted([...exits].map(layout.written)) };
      };
    },
  };
}

function movementMeasures(layout: Layout): Measures {
  /** `figure` is given the living units, and how far any tile is from the target. */
  const toward =
    (figure: (units: Followed[], away: (tile: number) => number) => Found): Measure<World> =>
    (words) => {
      const [who, whither] = words.split(/ (?:to|from|on) (.*)/i);
      if (!whither) throw new InputError("expected units and then a place or other units, as in: scouts to Keep");
      const [selection, target] = [parseSelection(who, layout), parseTarget(whither, layout)];
      return (world) => {
        const { tiles } = target(world);
        return figure(
          selection(world).filter(({ alive }) => alive),
          (tile) => nearest(world, tile, tiles),
        );
      };
    };
  const extreme = (sign: 1 | -1): Measure<World> =>
    toward((units, away) => {
      const [unit] = units.sort((a, b) => sign * (away(a.tile) - away(b.tile)));
      return unit ? { value: away(unit.tile), note: describe(layout, unit) } : { value: Infinity, note: "none left" };
    });
  return {
    distance: extreme(1),
    farthest: extreme(-1),
    advancing: toward((units, away) =>
      counted(
        layout,
        units.filter(({ from, tile }) => away(tile) < away(from)),
      ),
    ),
    reversing(words) {
      const selection = parseSelection(words, layout);
      const headings = new Map<UnitId, readonly [number, number]>();
      return (world) => {
        const { x, y } = world.board.grid;
        const turnedBack = ({ id, from, tile }: Followed): boolean => {
          if (from === tile) return false;
          const [[across, down] = [0, 0], heading] = [
            headings.get(id),
            [x[tile] - x[from], y[tile] - y[from]] as const,
          ];
          headings.set(id, heading);
          return across * heading[0] + down * heading[1] < 0;
        };
        return counted(layout, selection(world).filter(turnedBack));
      };
    },
  };
}

function seatMeasures(layout: Layout, seat: Seat): Measures {
  const side = layout.theatre.sides[seat];
  const scores = (["standing", "tenure", "vigil", "ascendancy", "sunk"] as const).map(
    (name): [string, Measure<World>] => [name, () => (world) => world.scores[side][name]],
  );
  const cities = ({ board }: World) => [...board.cities.values()].filter(({ owner }) => owner === seat);
  return {
    ...Object.fromEntries(scores),
    works: () => (world) => world.staffs[seat].view.works,
    manpower: () => (world) => world.staffs[seat].view.manpower,
    cities: () => (world) => ({ value: cities(world).length, note: noted(cities(world).map(({ name }) => name)) }),
    holds(words) {
      const tiles = layout.place(words).filter((tile) => layout.theatre.cities.some((city) => city.tile === tile));
      if (tiles.length === 0) throw new InputError(`there is no city at ${quote(words)}`);
      return ({ board }) =>
        tiles.filter((tile) => sideOf(board, board.cities.get(tile)?.owner ?? NEUTRAL) === side).length;
    },
    building(words) {
      const build = kindNamed(words) ?? PROJECTS.find((project) => plainName(project) === plainName(words));
      if (!build)
        throw new InputError(`unknown build ${quote(words)} (expected a kind, industry, expansion or great work)`);
      return (world) => cities(world).filter((city) => city.build === build).length;
    },
    // Accepting a Verdict is giving up too, whether or not it passes.
    resigned: () => (world) => {
      const { accepted } = world.staffs[seat].news;
      return Boolean(accepted?.resign || (accepted?.verdict && world.gazette.verdict !== side));
    },
  };
}

function counted(layout: Layout, units: readonly Followed[]): Found {
  return { value: units.length, note: noted(units.map((unit) => describe(layout, unit))) };
}

function describe({ written }: Layout, { type, tile }: Followed): string {
  return `${type.name} at ${written(tile)}`;
}

function noted(items: readonly string[]): string {
  return [...items.slice(0, MOST_NOTED), ...(items.length > MOST_NOTED ? ["…"] : [])].join("; ");
}
