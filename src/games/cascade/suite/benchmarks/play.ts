/** The cost of the rules and of the predictor, on what really comes up in games between two doctrines. */
import { drive } from "../../../../core/driver.ts";
import { Match } from "../../../../core/match.ts";
import { AgentPlayer } from "../../../../core/player.ts";
import { makeSecrets, saltFromText } from "../../../../core/secrets.ts";
import type { Batch, Benchmark } from "../../../../lab/suite.ts";
import { doctrine } from "../../ai/doctrine.ts";
import { cascade } from "../../game.ts";
import type { MapClass } from "../../maps/index.ts";
import { heldByEnemy } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import type { Orders } from "../../model/orders.ts";
import { endTurn, playOrders } from "../../rules/turn.ts";
import { copy, type World } from "../../rules/world.ts";
import { mandateOf } from "../../view/mandate.ts";
import { predict } from "../../view/predictor.ts";
import { copyView, type KnownUnit, ownUnits, type View } from "../../view/view.ts";

const MAPS: readonly MapClass[] = ["battle", "duel", "duel", "standard"];

interface Played {
  readonly start: World;
  readonly turns: readonly (readonly (Orders | undefined)[])[];
}

/** Taking orders, planning routes and the Cascade, with sight and knowledge, over the units that had something to do. */
export const activation: Benchmark = perActivation("cascade.activation", (world, untimed) =>
  untimed(() => endTurn(world)),
);

/** The same with Upkeep, which is everything that a turn costs. */
export const resolution: Benchmark = perActivation("cascade.resolve", endTurn);

function perActivation(name: string, finish: (world: World, untimed: Parameters<Batch>[0]) => void): Benchmark {
  return {
    name,
    unit: "µs",
    async prepare() {
      const games = await playGames();
      let activations = 0;
      replay(games, (world, orders) => {
        for (const { view } of world.staffs) activations += unitsUnderOrders(view, orders[view.seat]);
      });
      return (untimed) => {
        replay(
          games,
          () => {},
          (world) => finish(world, untimed),
        );
        return activations;
      };
    },
  };
}

/** `pLow` and `pHigh` from a seat's view, with the search for supporters and the best defender. */
export const prediction: Benchmark = {
  name: "cascade.predict",
  unit: "µs",
  async prepare() {
    const attacks: { view: View; unit: KnownUnit; target: Tile }[] = [];
    replay(await playGames(), ({ staffs, turn }) => {
      const view = copyView(staffs[turn % staffs.length].view);
      for (const unit of ownUnits(view).filter(({ type }) => type.range === 0)) {
        const targets = view.board.grid.neighbours[unit.tile].filter((tile) =>
          heldByEnemy(view.board, view.side, tile),
        );
        for (const target of targets) attacks.push({ view, unit, target });
      }
    });
    return () => {
      let made = 0;
      for (const { view, unit, target } of attacks) if (predict(view, unit, target)) made++;
      return made;
    };
  },
};

async function playGames(): Promise<Played[]> {
  const games: Played[] = [];
  for (const [index, map] of MAPS.entries()) {
    const setup = {
      map,
      seed: `bench-${index}`,
      sides: [0, 1],
      dominion: true,
      ascendancy: true,
      greatWork: true,
      warrants: true,
    };
    const { dice, seats } = makeSecrets(saltFromText(setup.seed), setup.sides.length);
    const { match, opening } = Match.start(cascade, setup, dice);
    const players = seats.map(
      (salt, seat) => new AgentPlayer(doctrine, { seat, salt, stream: [opening.updates[seat]] }),
    );
    const turns: (Orders | undefined)[][] = [];
    await drive(match, players, {
      onStep: ({ orders }) => turns.push(orders.map((text) => (text ? JSON.parse(text) : undefined))),
    });
    games.push({ start: cascade.start(setup, dice), turns });
  }
  return games;
}

function replay(
  games: readonly Played[],
  before: (world: World, orders: Played["turns"][number]) => void,
  finish: (world: World) => void = endTurn,
): void {
  for (const { start, turns } of games) {
    const world = copy(start);
    for (const orders of turns) {
      before(world, orders);
      playOrders(world, orders);
      finish(world);
    }
  }
}

/** Those with a Task, and those with standing orders, which are judged at every activation too. */
function unitsUnderOrders(view: View, orders: Orders | undefined): number {
  const given = new Map(orders?.units?.map(({ unit, order }) => [unit, order]));
  const taskOf = (unit: KnownUnit): unknown => (given.get(unit.id) === undefined ? unit.order : given.get(unit.id));
  return ownUnits(view).filter((unit) => taskOf(unit) || mandateOf(view, unit)).length;
}
