/** Scenes in which seat 0 gives standing orders. Units are named by their place in the position. */
import { distance } from "../model/grid.ts";
import { scene, WIDTH } from "../rules/scene.fixture.ts";

export { at } from "../rules/scene.fixture.ts";

/** Rows with a river down one column, and bridges on the given rows. */
export const river = (column, ...bridges) =>
  Array.from({ length: 20 }, (_, y) => ".".repeat(column) + (bridges.includes(y) ? "#" : "~"));

export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** The same orders for units `from` up to `to`. */
export const each = (from, to, orders) => Object.fromEntries(times(to - from, (n) => [from + n, orders]));

export function staff(position) {
  const game = scene(position);
  const told = [];
  const give = (byUnit = {}, more = {}) => {
    const bySeat = [0, 1].map((seat) => ({
      units: Object.entries(byUnit)
        .filter(([n]) => game.units[n].owner === seat)
        .map(([n, orders]) => ({ unit: game.known(seat, n).id, ...orders })),
    }));
    game.play({}, [{ ...bySeat[0], ...more }, bySeat[1]]);
    told.push(...game.events(0));
  };
  return {
    ...game,
    view: game.views[0],
    /** Plays a turn. `byUnit` holds whole unit orders for either seat, and `more` the rest of seat 0's. */
    give,
    wait(turns, eachTurn = () => {}, more = {}) {
      for (let turn = 0; turn < turns; turn++) {
        give({}, more);
        eachTurn();
      }
    },
    /** Seat 0's events of a type, over the whole game. */
    told: (type) => told.filter((event) => event.type === type),
    id: (n) => game.known(0, n).id,
    duty: (n) => game.known(0, n).duty,
    place: (n) => [game.units[n].tile % WIDTH, Math.floor(game.units[n].tile / WIDTH)],
    away: (n, tile) => distance(game.world.board.grid, game.units[n].tile, tile),
    city: (tile) => game.world.board.cities.get(tile),
    /** Whether none of the seat's units moves in the next few turns. */
    isStill() {
      const before = told.length;
      this.wait(4);
      const own = ({ unit }) => game.views[0].board.units[unit]?.owner === 0;
      return !told.slice(before).some((event) => event.type === "moved" && own(event));
    },
  };
}
