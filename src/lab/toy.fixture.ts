/**
 * Heist: a game of six simultaneous turns that costs microseconds, for testing the lab's procedures.
 *
 * Each turn a seat robs the other by the gate or the postern, at a stake from 0 to 100. The haul is a die plus a part
 * that is greatest at a stake of BEST_STAKE. The postern adds a bonus, unless it is guarded, when the haul is nothing.
 * A guard costs a little. Each seat also has a hoard, which its rival learns only at the end. The richer seat wins.
 */
import { type AgentKind, accept, drawFrom, type Game, InputError, refuse, type Salt } from "../core/index.ts";
import type { Antagonist, Tripwire } from "./suite/antagonist.ts";
import type { Suite } from "./suite.ts";

export const BEST_STAKE = 60;
const TURNS = 6;
const GUARD_COST = 10;

export interface Setup {
  /** What an unguarded postern adds to a haul. */
  readonly bonus: number;
  /** The sides of the dice. With 1 there is no luck, and every seed goes the same way. */
  readonly luck: number;
  readonly seats: number;
}

export interface Orders {
  readonly postern: boolean;
  readonly guard: boolean;
  readonly stake: number;
}

interface World {
  readonly setup: Setup;
  readonly dice: Salt;
  turn: number;
  hoards: number[];
  hauls: number[];
  last: Orders[];
}

/** Every update is a whole view. */
export interface View {
  readonly turn: number;
  readonly bonus: number;
  readonly hoard: number;
  readonly haul: number;
  /** The seat's latest orders, whether they were caught at the postern, and whether its own postern was tried. */
  readonly accepted: Orders;
  readonly caught: boolean;
  readonly tried: boolean;
}

const PASS: Orders = { postern: false, guard: false, stake: 0 };
/** Each seat robs the next. */
const next = ({ setup }: World, seat: number, by = 1) => (seat + setup.seats + by) % setup.seats;
const isCaught = (world: World, seat: number) => world.last[seat].postern && world.last[next(world, seat)].guard;

export const heist: Game<Setup, World, View, View, Orders> = {
  name: "heist",
  rulesVersion: 1,
  parseSetup: (input) => accept({ bonus: 60, luck: 100, seats: 2, ...Object(input) }),
  seating: ({ seats }) => Array.from({ length: seats }, (_, side) => ({ side })),
  start(setup, dice) {
    const hoards = Array.from({ length: setup.seats }, (_, seat) => drawFrom(dice, 0, seat, "hoard", setup.luck));
    return { setup, dice, turn: 0, hoards, hauls: hoards.map(() => 0), last: hoards.map(() => PASS) };
  },
  toAct: ({ hoards }) => hoards.map((_, seat) => seat),
  validate(_, input) {
    const { postern, guard, stake } = Object(input);
    if (!Number.isInteger(stake) || stake < 0 || stake > 100) return refuse("a stake is from 0 to 100");
    return accept({ postern: postern === true, guard: guard === true, stake });
  },
  resolve(world, orders) {
    const { setup, dice } = world;
    world.turn++;
    world.last = world.last.map((_, seat) => orders[seat] ?? PASS);
    world.last.forEach(({ postern, guard, stake }, seat) => {
      // The dice depend on the stake, or a seed's games would cancel nearly all of their luck.
      const haul =
        drawFrom(dice, world.turn, seat + 8 * stake, "haul", setup.luck) + 100 - Math.abs(stake - BEST_STAKE);
      world.hauls[seat] += (isCaught(world, seat) ? 0 : haul + (postern ? setup.bonus : 0)) - (guard ? GUARD_COST : 0);
    });
  },
  report: (world, seat) => ({
    turn: world.turn,
    bonus: world.setup.bonus,
    hoard: world.hoards[seat],
    haul: world.hauls[seat],
    accepted: world.last[seat],
    caught: isCaught(world, seat),
    tried: world.last[next(world, seat, -1)].postern,
  }),
  absorb: (_, update) => update,
  outcome({ turn, hoards, hauls }) {
    if (turn < TURNS) return undefined;
    const wealth = hoards.map((hoard, seat) => hoard + hauls[seat]);
    const richest = wealth.map((own) => own === Math.max(...wealth));
    const winners = richest.filter(Boolean).length;
    const points = richest.map((won) => (won ? Math.floor(1000 / winners) : 0));
    return { points, decided: winners === 1, reason: winners === 1 ? "richest" : "tie" };
  },
};

/**
 * One script plays every part. `watchPostern` guards for a turn after the postern was tried. The tricks are `burgle`,
 * which takes the postern until it is caught, and `cower`, which always guards and seldom pays.
 */
export function makeThief(name: string, parameters: Record<string, number>): AgentKind<View, Orders> {
  return {
    name,
    version: 1,
    parameters,
    skills: ["watchPostern", "burgle", "cower"].filter((skill) => skill in parameters),
    spans: { stake: { least: 0, most: 100, step: 5 } },
    create({ parameters: { stake, watchPostern, burgle, cower }, memory }) {
      let mind = memory as { view: View; burnt: boolean };
      const burgling = () => !!burgle && !mind.burnt;
      return {
        observe(view) {
          mind = { view, burnt: view.caught || !!mind?.burnt };
        },
        decide: () => ({
          postern: burgling(),
          guard: !!cower || (!!watchPostern && mind.view.tried),
          stake: Math.round(stake),
        }),
        save: () => mind,
        trace: () => ({ thoughts: [], spent: 0, counts: { trick: Number(burgling() || !!cower) } }),
      };
    },
  };
}

/** Scores about 0.9 against `plain`, and more against `burglar`. */
export const sound = makeThief("sound", { stake: BEST_STAKE, watchPostern: 1 });
/** The planted weakness: as good as `sound` against itself and `plain`, and helpless against `burglar`. */
export const careless = makeThief("careless", { stake: BEST_STAKE, watchPostern: 0 });
export const plain = makeThief("plain", { stake: 38 });

export const burglar: Antagonist<Setup, View, Orders> = {
  trick: "comes in by the postern",
  agent: makeThief("burglar", { stake: 38, burgle: 1 }),
  plain: "plain",
  answer: "watchPostern",
  tripwire: "openPostern",
};

export const openPostern: Tripwire<Setup, View, Orders> = {
  measure: "posterns left unguarded after a try",
  of: "tries",
  limit: { under: 0.2 },
  read({ steps, seats: [seat] }) {
    const views: View[] = steps.map((step) => JSON.parse(step.updates[seat]));
    const answers = views.slice(1).filter((_, before) => views[before].tried);
    return { sum: answers.filter((view) => !view.accepted.guard).length, cases: answers.length };
  },
};

const suite: Suite<Setup, World, View, View, Orders> = {
  game: heist,
  agents: { default: sound, sound, careless, plain },
  /** `--rules still` has no luck. */
  setup({ rules, seats }) {
    if (rules && rules.name !== "still") throw new InputError(`unknown rules "${rules.name}": heist has only still`);
    return { seats: seats ?? 2, ...(rules && { luck: 1 }) };
  },
  perturb(world, seat, draw) {
    world.hoards[next(world, seat)] += 1 + draw(world.turn, seat, "hoard", 50);
    return { what: "a rival's hoard", exposed: ({ turn }) => turn >= TURNS };
  },
  scorecard: (stream) => ({ haul: stream[stream.length - 1].haul }),
  antagonists: { burglar },
  tripwires: { openPostern },
  league: ["plain", { agent: "plain", name: "gambler", weights: { stake: 80 } }],
  quarry: { agent: makeThief("rogue", { stake: 38, burgle: 0, cower: 0 }) },
};

export default suite;
