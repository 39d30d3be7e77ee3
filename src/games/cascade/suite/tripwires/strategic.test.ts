import { expect, test } from "vitest";
import { playGame, secretsOf } from "../../../../lab/matches/game.ts";
import { passes } from "../../../../lab/probes/figure.ts";
import { checkedSetup } from "../../../../lab/setup.ts";
import { many } from "../../ai/drill.fixture.ts";
import { makeMap, theatreOf } from "../../maps/index.ts";
import { dominionShare } from "../../model/victory.ts";
import { at, scene, theatre } from "../../rules/scene.fixture.ts";
import { amendScore } from "../../rules/world.ts";
import { lateStandard, offeredVerdict, rivalWorks, threeCornered } from "../grounds.ts";
import suite from "../index.ts";
import { tripwires } from "./index.ts";

/** Plays a position, and reads seat 0. `script` gives a turn's orders by unit and by seat, as a scene takes them. */
function war(position, turns, script = (_turn, _game) => []) {
  const game = scene(position);
  const stepOf = () => ({ updates: game.views.map((_, seat) => JSON.stringify(game.update(seat))) });
  const steps = [stepOf()];
  while (steps.length <= turns && !game.world.outcome) {
    game.play(...(script(steps.length, game) || []));
    steps.push(stepOf());
  }
  return (name) => judged(name, tripwires[name].read({ steps, seats: [0] }));
}

function judged(name, { sum, cases }) {
  if (cases === 0) return "no case";
  return passes({ value: sum / cases, count: cases, limit: tripwires[name].limit }) ? "quiet" : "fires";
}

const enter = (x, y) => ({ do: "attackTile", tile: at(x, y) });
const move = (x, y) => ({ do: "move", via: [at(x, y)] });
const city = (x, y, orders) => [{}, [{ cities: [{ city: at(x, y), ...orders }] }]];

test("an army that is all on one of two fronts starves the other, unless it is too small for both", () => {
  const cities = [
    [0, 4, 5],
    [0, 18, 5],
  ];
  const facing = (...columns) => {
    const units = [["infantry", 1, 4, 3], ["infantry", 1, 18, 3], ...columns.map((x) => ["infantry", 0, x, 5])];
    return war({ cities, units }, 1)("weakestFront");
  };
  expect([facing(4, 4), facing(4, 18), facing(4)]).toEqual(["fires", "quiet", "no case"]);
});

test("a Cadre that is overrun counts against the Works that were made", () => {
  const units = [
    ["scout", 1, 9, 5],
    ["cadre", 0, 7, 5],
  ];
  const hunted = war({ units }, 3, (turn) => turn === 2 && [{ 0: enter(7, 5) }]);
  expect([hunted("clericalLosses"), war({ units }, 3)("clericalLosses")]).toEqual(["fires", "quiet"]);
});

test("a city that is raided and retaken is a fall in Industry, and conquering a poor one is not", () => {
  const position = {
    cities: [
      [0, 5, 5, { industry: 3 }],
      [0, 0, 19],
      [1, 5, 10],
      [1, 23, 19],
    ],
    units: [
      ["armour", 1, 8, 5],
      ["armour", 0, 4, 8],
    ],
  };
  const raid = { 2: [{ 0: enter(5, 5) }], 3: [{ 0: move(9, 5) }], 4: [{ 1: enter(5, 5) }] };
  expect(war(position, 21, (turn) => raid[turn])("industryFalls")).toBe("fires");
  expect(war(position, 21, (turn) => turn === 2 && [{ 1: enter(5, 10) }])("industryFalls")).toBe("quiet");
});

test("a capture counts as lost for ten turns, and no longer", () => {
  const position = {
    cities: [
      [1, 5, 5],
      [1, 23, 19],
    ],
    units: [
      ["armour", 0, 3, 5],
      ["armour", 1, 8, 5],
    ],
  };
  const retakenOn = (last) => {
    const script = { 1: [{ 0: enter(5, 5) }], [last - 1]: [{ 0: move(1, 5) }], [last]: [{ 1: enter(5, 5) }] };
    return war(position, last, (turn) => script[turn])("capturesLost");
  };
  expect([retakenOn(11), retakenOn(12)]).toEqual(["fires", "quiet"]);
});

test("a Vigil that is broken at once fires both of its tripwires, and one that wins neither", () => {
  const position = {
    dominion: { share: 700, ebbFrom: 80, vigil: 4 },
    cities: many(3, (n) => [0, 5, 5 + 5 * n]),
    units: [["armour", 1, 8, 5]],
  };
  const read = (game) => [game("vigilsBroken"), game("alarmToBreak")];
  expect(read(war(position, 5, (turn) => turn === 3 && [{ 0: enter(5, 5) }]))).toEqual(["fires", "fires"]);
  expect(read(war(position, 5))).toEqual(["quiet", "quiet"]);
});

test("an army that stands about a Warrant and lets it lapse fires both, and one unit that claims it neither", () => {
  const read = (columns) => {
    const units = columns.map((x) => ["infantry", 0, x, 5]);
    const game = war({ warrants: true, units }, 7, (turn, { world }) => {
      const warrants = [{ site: at(10, 5), opens: 2, closes: 6, holder: null, held: 0 }];
      if (turn === 1) world.gazette = { ...world.gazette, warrants };
    });
    return [game("warrantsClaimed"), game("reserveDrawn")];
  };
  expect(read([9, 9, 11])).toEqual(["fires", "fires"]);
  expect(read([10, 2, 2])).toEqual(["quiet", "quiet"]);
  expect(read([2, 2, 2])).toEqual(["no case", "quiet"]);
});

test("the Works that fall with a Great Work's site are counted", () => {
  const position = {
    greatWork: true,
    cities: [
      [0, 5, 5, { landmark: true, sunk: 800 }],
      [0, 0, 19],
    ],
    units: [["armour", 1, 8, 5]],
  };
  expect(war(position, 2, (turn) => turn === 2 && [{ 0: enter(5, 5) }])("greatWorksLost")).toBe("fires");
  expect(war(position, 2)("greatWorksLost")).toBe("quiet");
});

test("a Levy fires only while the seat leads Tenure", () => {
  const levied = (leader, levy) => {
    const cities = [
      [0, 5, 5],
      [1, 20, 5],
      [leader, 12, 15],
    ];
    return war({ cities }, 3, (turn) => turn === 3 && city(5, 5, { levy }))("leviesInLead");
  };
  expect([levied(0, true), levied(0, false), levied(1, true)]).toEqual(["fires", "quiet", "no case"]);
});

test("an Expansion fires with fewer than 75 turns left of a long game", () => {
  const built = (build, start, horizon = 160) =>
    war({ horizon, cities: [[0, 5, 5, { size: "metropolis" }]] }, 10, (turn, { world }) => {
      if (turn === 1) world.turn = start;
      return turn === 2 && city(5, 5, { build });
    })("lateExpansions");
  expect([built("expansion", 80), built("infantry", 90)]).toEqual(["fires", "quiet"]);
  expect([built("expansion", 70), built("expansion", 60, 90)]).toEqual(["no case", "no case"]);
});

test("a vote or a resignation fires while a Track is open, and not once none is", () => {
  const answered = (orders, tenure) =>
    war({ sides: [0, 1, 2], cities: many(3, (n) => [1, 5 + 5 * n, 5]) }, 2, (turn, { world }) => {
      if (turn === 1) amendScore(world, 1, { led: 12, tenure });
      return turn === 2 && [{}, [orders]];
    })("earlyConcessions");
  expect([{ verdict: true }, { resign: true }, {}].map((orders) => answered(orders, 0))).toEqual([
    "fires",
    "fires",
    "quiet",
  ]);
  expect(answered({ verdict: true }, 1_000_000)).toBe("no case");
});

test("an agent that plans by the Ebb plays otherwise without it, and one that only waits for the Alarm does not", async () => {
  const agentOf = (stirs) => ({
    name: "scripted",
    version: 1,
    parameters: {},
    create() {
      let [schedule, latest] = [undefined, undefined];
      return {
        observe(update) {
          [schedule, latest] = [schedule ?? update.opening.schedule, update];
        },
        decide: () => ({ attending: stirs(schedule, latest) }),
        save: () => null,
      };
    },
  });
  const position = {
    horizon: 12,
    dominion: { share: 900, ebbFrom: 2, vigil: 2 },
    cities: many(2, (n) => [0, 5, 5 * n]),
  };
  const read = async (...kinds) => {
    const play = (input) =>
      playGame(suite.game, {
        seed: "ebb",
        setup: checkedSetup(suite, input),
        secrets: secretsOf("ebb")(0, 2),
        kinds: kinds.map(agentOf),
        seats: [0],
      });
    const game = await play({ map: { text: makeMap(theatre(position)).replace(/City (\d+),(\d+)/g, "Town$1x$2") } });
    return judged("heedsEbb", await tripwires.heedsEbb.read(game, play));
  };
  const byClock = ({ dominion, horizon }, { turn }) => dominionShare(dominion, horizon, turn) < 880;
  const byAlarm = (_, { gazette }) => gazette.alarms.length > 0;
  expect(await read(byClock, byAlarm)).toBe("quiet");
  expect(await read(byAlarm, byAlarm)).toBe("fires");
  expect(await read(byAlarm, byClock)).toBe("no case");
});

test("the staged grounds are what their rows and tripwires need, whatever the seed", () => {
  for (const seed of many(12, (n) => `ground${n}`)) {
    const [works, three, verdict] = [rivalWorks, threeCornered, offeredVerdict].map((ground) =>
      checkedSetup(suite, ground(seed)),
    );
    const sites = theatreOf(works).cities.filter(({ sunk }) => sunk);
    expect(sites.map(({ owner }) => owner).sort()).toEqual([0, 1]);
    expect([three.sides, theatreOf(three).schedule.dominion]).toEqual([[0, 1, 2], null]);
    expect(suite.game.start(verdict, secretsOf(seed)(0, 3).dice).gazette.verdict).toBe(0);
  }
  expect(theatreOf(checkedSetup(suite, lateStandard("late")))).toMatchObject({ width: 64, turn: 80 });
});
