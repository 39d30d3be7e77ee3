/**
 * Patrol: a small game with fog, into which the tests plant one leak at a time.
 *
 * Two seats recruit scouts on a road and see two cells from each. A scout steps as ordered, or follows a standing
 * order to close on the nearest enemy that its seat saw last turn. Scouts that meet roll, and the loser goes.
 */
import { type AgentKind, accept, drawFrom, type Game, refuse, type Salt } from "../../core/index.ts";
import type { Suite } from "../suite.ts";

export type Leak = "hidden unit" | "global ids" | "peeking order" | "kept reference" | "telling refusal" | "shown dice";

interface Scout {
  id: number;
  seat: number;
  at: number;
  hunting: boolean;
}

export interface World {
  turn: number;
  dice: Salt;
  scouts: Scout[];
  recruited: number[];
  kills: number[];
}

export interface View {
  seat: number;
  turn: number;
  own: Scout[];
  enemies: number[];
  luck?: number;
}

export interface Orders {
  recruit: boolean;
  moves: { id: number; step: number; hunt: boolean }[];
}

const ROAD = 24;
const SIGHT = 2;
const TURNS = 24;
const HOME = [0, ROAD - 1];

const sees = (world: World, seat: number, at: number, range = SIGHT) =>
  world.scouts.some((scout) => scout.seat === seat && Math.abs(scout.at - at) <= range);
const enemiesOf = (world: World, seat: number) => world.scouts.filter((scout) => scout.seat !== seat);
const inSight = (world: World, seat: number) => enemiesOf(world, seat).filter(({ at }) => sees(world, seat, at));

export function patrol(leak?: Leak): Suite<object, World, View, View, Orders> {
  /** The world that the rules touched last. Only planted leaks read it. */
  let latest: World;

  function recruit(world: World, seat: number, at: number) {
    const serial = leak === "global ids" ? world.recruited[0] + world.recruited[1] : world.recruited[seat];
    world.recruited[seat]++;
    world.scouts.push({ id: 2 * serial + seat, seat, at, hunting: false });
  }

  function fight(world: World, at: number) {
    const pair = [0, 1].map((seat) => world.scouts.find((scout) => scout.at === at && scout.seat === seat));
    if (!pair[0] || !pair[1]) return;
    const winner = drawFrom(world.dice, world.turn, at, "fight", 2);
    world.kills[winner]++;
    world.scouts = world.scouts.filter((scout) => scout !== pair[1 - winner]);
  }

  const game: Game<object, World, View, View, Orders> = {
    name: "patrol",
    rulesVersion: 1,
    parseSetup: (input) => (typeof input === "object" && input ? accept({}) : refuse("a setup is an object")),
    seating: () => [{ side: 0 }, { side: 1 }],
    start(_, dice) {
      const world: World = { turn: 0, dice, scouts: [], recruited: [0, 0], kills: [0, 0] };
      for (const seat of [0, 1]) recruit(world, seat, HOME[seat]);
      return world;
    },
    toAct(world) {
      latest = world;
      return [0, 1];
    },
    validate(view, input) {
      const { recruit, moves } = Object(input) as Orders;
      if (typeof recruit !== "boolean" || !Array.isArray(moves)) return refuse("orders have `recruit` and `moves`");
      for (const move of moves) {
        if (![-1, 0, 1].includes(move?.step) || typeof move.hunt !== "boolean") return refuse("that is no move");
        if (view.own.some(({ id }) => id === move.id)) continue;
        const quarry = leak === "telling refusal" && latest.scouts.find(({ id }) => id === move.id);
        return refuse(quarry ? `the scout at ${quarry.at} is not yours` : "you have no such scout");
      }
      return accept({ recruit, moves });
    },
    resolve(world, orders) {
      const known = [0, 1].map((seat) =>
        (leak === "peeking order" ? enemiesOf(world, seat) : inSight(world, seat)).map(({ at }) => at),
      );
      for (const scout of world.scouts) {
        const move = orders[scout.seat]?.moves.find(({ id }) => id === scout.id);
        scout.hunting = move?.hunt ?? scout.hunting;
        const [gap = 0] = known[scout.seat].map((at) => at - scout.at).sort((a, b) => Math.abs(a) - Math.abs(b));
        const step = scout.hunting ? Math.sign(gap) : (move?.step ?? 0);
        scout.at = Math.min(Math.max(scout.at + step, 0), ROAD - 1);
      }
      for (let at = 0; at < ROAD; at++) fight(world, at);
      for (const seat of [0, 1]) if (orders[seat]?.recruit) recruit(world, seat, HOME[seat]);
      world.turn++;
    },
    report(world, seat) {
      const range = leak === "hidden unit" ? SIGHT + 3 : SIGHT;
      return {
        seat,
        turn: world.turn,
        own: world.scouts.filter((scout) => scout.seat === seat),
        enemies: enemiesOf(world, seat).flatMap(({ at }) => (sees(world, seat, at, range) ? [at] : [])),
        luck: leak === "shown dice" ? world.dice[0] & 1 : undefined,
      };
    },
    absorb: (_, update) => update,
    outcome({ turn, kills: [first, second] }) {
      const share = 500 + 500 * Math.sign(first - second);
      return turn < TURNS ? undefined : { points: [share, 1000 - share], decided: false, reason: "nightfall" };
    },
  };

  const ranger: AgentKind<View, Orders> = {
    name: "ranger",
    version: 1,
    create({ seat, salt, memory }) {
      const mind = (memory ?? { decisions: 0 }) as { decisions: number; view: View };
      return {
        observe(update) {
          mind.view = update;
        },
        decide() {
          const roll = (subject: number, purpose: string) => drawFrom(salt, mind.decisions, subject, purpose, 4);
          const outnumbered = leak === "kept reference" && enemiesOf(latest, seat).length > mind.view.own.length;
          mind.decisions++;
          return {
            recruit: outnumbered || roll(0, "recruit") === 0,
            moves: mind.view.own.map(({ id }) => ({
              id,
              step: roll(id, "step") === 0 ? 0 : 1 - 2 * seat,
              hunt: roll(id, "hunt") === 0,
            })),
          };
        },
        save: () => mind,
      };
    },
  };

  return {
    game,
    agents: { default: ranger },
    setup: () => ({}),
    perturb(world, seat, draw) {
      const at = draw(0, 0, "place", ROAD);
      const hidden = enemiesOf(world, seat).filter((scout) => !sees(world, seat, scout.at));
      const kind = draw(0, 0, "kind", 3);
      const kills = world.kills[0] + world.kills[1];
      if (kind === 0) {
        world.dice = [draw(0, 0, "dice", 1 << 30), 0, 0, 0];
        return { what: "the dice", exposed: (changed) => changed.kills[0] + changed.kills[1] > kills };
      }
      if (sees(world, seat, at) || hidden.length === 0) return undefined;
      if (kind === 1) recruit(world, 1 - seat, at);
      else hidden[draw(0, 0, "scout", hidden.length)].at = at;
      const contact = (twin: World) => inSight(twin, seat).length > 0 || twin.kills[0] + twin.kills[1] > kills;
      return {
        what: kind === 1 ? "the number of unseen scouts" : "an unseen scout's place",
        exposed: (changed, original) => contact(changed) || contact(original),
      };
    },
  };
}
