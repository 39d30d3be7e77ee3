/** Suites for the toy game, each made to try one thing in a gate. The module's query names the one that it exports. */
import { raidSuite } from "../../core/raid.fixture.ts";
import toy, { BEST_STAKE, burglar, careless, makeThief, openPostern, sound } from "../toy.fixture.ts";

const viewsOf = ({ steps, seats }) => steps.map((step) => JSON.parse(step.updates[seats[0]]));
const rival = (name, weights, more = {}) => ({ trick: name, agent: makeThief(name, weights), plain: "plain", ...more });
const idler = rival("idler", { stake: 38 }, { answer: "watchPostern" });
const only = (antagonists, tripwires = {}) => ({ ...toy, antagonists, tripwires });

/** Tries the postern at no stake, so it loses whether or not it is caught. */
const feinter = rival("feinter", { stake: 0, burgle: 1 }, { answer: "watchPostern", tripwire: "openPostern" });

/** Burgles only an agent that it has seen leave the postern open. It throws if it is shown a seed that is scored. */
const scholar = {
  ...burglar,
  tripwire: undefined,
  agent: {
    ...burglar.agent,
    create: (start) =>
      burglar.agent.create({ ...start, parameters: { stake: 38, burgle: start.lessons?.open === false ? 0 : 1 } }),
  },
  study(games) {
    if (!games.every(({ seed }) => /^trial-study-\d+$/.test(seed))) throw new Error("shown a seed that is scored");
    return { open: games.some((game) => openPostern.read(game).sum > 0) };
  },
};

const highStakes = {
  measure: "share of stakes above the best",
  of: "turns",
  limit: { most: 0 },
  read: (game) => ({ sum: viewsOf(game).filter((view) => view.accepted.stake > BEST_STAKE).length, cases: 6 }),
};

const heedsBonus = {
  measure: "share of games that it plays otherwise with no bonus",
  of: "games",
  limit: { least: 0.5 },
  async read(game, replay) {
    const orders = (played) => played.steps.map((step) => step.orders[game.seats[0]]).join();
    return { sum: Number(orders(game) !== orders(await replay({ ...game.setup, bonus: 0 }))), cases: 1 };
  },
};

/** Burgles only where there is a bonus. */
const shrewd = {
  ...sound,
  name: "shrewd",
  create(start) {
    let bonus = 0;
    return {
      observe(view) {
        bonus = view.bonus;
      },
      decide: () => ({ postern: bonus > 0, guard: false, stake: start.parameters.stake }),
      save: () => undefined,
    };
  },
};

const broken = { ...careless, name: "broken", create: () => JSON.parse("no agent") };
const rich = () => ({ bonus: 90 });
const guarded = { ...idler, tripwire: "openPostern" };

const SUITES = {
  toy: () => toy,
  empty: () => only({}),
  generic: () => ({ ...toy, antagonists: undefined, tripwires: undefined }),
  idle: () => only({ idler }),
  /** No trick at all, but as good as the agent. */
  equal: () => only({ equal: rival("equal", { stake: BEST_STAKE }) }),
  feint: () => only({ feinter }, { openPostern }),
  study: () => only({ scholar }),
  broken: () => only({ broken: { ...idler, agent: broken } }),
  unanswered: () =>
    only({
      nameless: { ...idler, answer: undefined },
      unknown: { ...idler, answer: "juggle" },
      ruled: { ...burglar, answer: undefined, tripwire: undefined, rule: "a guard stops it" },
      shy: { ...idler, answer: undefined, rule: "a guard stops it" },
    }),
  stages: () =>
    only({ first: { ...idler, setup: rich }, second: { ...idler, setup: rich }, third: idler, fourth: idler }),
  unstaged: () => only({ guarded }, { openPostern }),
  staged: () => only({ guarded }, { openPostern: { ...openPostern, stage: { setup: rich, opponent: burglar.agent } } }),
  misnamed: () => only({ guarded }),
  replay: () => ({ ...only({ idler }, { heedsBonus }), agents: { ...toy.agents, shrewd } }),
  stakes: () => ({ ...only({ idler }, { highStakes }), league: [] }),
  league: () => ({
    ...only({ idler }),
    league: [burglar.agent.name],
    agents: { ...toy.agents, burglar: burglar.agent },
  }),
  burgled: () => ({ ...only({ burglar: { ...burglar, tripwire: undefined } }), league: [] }),
  leaky: () => ({
    ...toy,
    game: { ...toy.game, report: (world, seat) => ({ ...toy.game.report(world, seat), hoards: world.hoards }) },
  }),
  /** Its rules never return, and use no CPU meanwhile. */
  stuck: () => ({
    ...toy,
    game: { ...toy.game, resolve: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0) },
  }),
  misjudged: () => ({ ...SUITES.broken(), game: { ...toy.game, evaluate: () => 5000 } }),
  ownQuarry: () => ({ ...toy, quarry: { agent: burglar.agent } }),
  roles: () => ({
    ...raidSuite,
    antagonists: {
      sniper: { trick: "fires", agent: raidSuite.agents.gunner, plain: "gunner" },
      sprinter: { trick: "runs", agent: raidSuite.agents.default, plain: "default" },
    },
  }),
};

export default SUITES[new URL(import.meta.url).searchParams.get("suite") ?? "toy"]();
