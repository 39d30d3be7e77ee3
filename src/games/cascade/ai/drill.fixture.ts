/** A small position played out by `doctrine` in seat 0, through the real order checks. The other seats stand still. */
import { saltFromText } from "../../../core/secrets.ts";
import { at, scene } from "../rules/scene.fixture.ts";
import { doctrine } from "./doctrine.ts";

export function drill(position, kind = doctrine) {
  const game = scene(position);
  const agent = kind.create({ seat: 0, salt: saltFromText("drill"), parameters: {} });
  agent.observe(game.update(0));
  const owner = (x, y) => game.world.board.cities.get(at(x, y)).owner;
  /** Plays a turn, with the other seats' units ordered by their place in the position, and returns seat 0's orders. */
  const turn = (enemy = {}) => {
    const orders = agent.decide({ limit: 1, spent: 0 });
    game.play(enemy, [orders]);
    agent.observe(game.update(0));
    return orders;
  };
  /** Changes the true world, and plays a turn with no orders so that the seats hear of it. */
  const suppose = (change) => {
    change(game.world, (x, y) => game.world.board.cities.get(at(x, y)));
    game.play();
    agent.observe(game.update(0));
  };
  /** The number of turns played before `done`, or Infinity. */
  const until = (done, most) => {
    for (let turns = 1; turns <= most && !game.world.outcome; turns++) {
      turn();
      if (done()) return turns;
    }
    return Number.POSITIVE_INFINITY;
  };
  return { ...game, agent, owner, turn, suppose, until };
}

export const dugIn = { stance: "entrench", works: 2 };

export const many = (count, unit) => Array.from({ length: count }, (_, n) => unit(n));
