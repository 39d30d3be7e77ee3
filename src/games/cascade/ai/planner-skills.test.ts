import { beforeAll, describe, expect, test } from "vitest";
import { saltFromText } from "../../../core/secrets.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { agents } from "./agents.ts";
import { dugIn, many } from "./drill.fixture.ts";
import { PERSONAS } from "./planner/personas.ts";
import { SKILLS, TIERS } from "./planner/skills.ts";
import { amend, playOut, staged, WALL } from "./planner.fixture.ts";
import { agentName } from "./roster.ts";

const skillsOf = (name) => SKILLS.filter((skill) => agents[name].parameters[skill] > 0);

test.each(TIERS.slice(1))("%s has every skill of the tier below, and more, and the same budget", (tier) => {
  const below = TIERS[TIERS.indexOf(tier) - 1];
  expect(skillsOf(tier)).toEqual(expect.arrayContaining(skillsOf(below)));
  expect(skillsOf(tier).length).toBeGreaterThan(skillsOf(below).length);
  expect(agents[tier].budget).toBe(agents[below].budget);
});

test("the top tier has them all, and a persona has its tier's", () => {
  expect(skillsOf("overlord")).toEqual(SKILLS);
  for (const tier of TIERS)
    for (const persona of Object.keys(PERSONAS)) expect(skillsOf(agentName(tier, persona))).toEqual(skillsOf(tier));
});

const attackUnit = (game, n) => ({ do: "attackUnit", target: game.known(0, n).id });
const built = ({ orders }) => orders.cities.map(({ build }) => build);
const planned =
  (kinds) =>
  ({ plans }) =>
    plans.filter(({ kind, results }) => kinds.includes(kind) && !results);

/** Skills that an ordinary game may never call on: a position, what happens there first, and what the skill changes. */
const OCCASIONS = {
  massedGuns: {
    position: {
      cities: [
        [0, 5, 5],
        [1, 10, 5],
      ],
      units: [
        ["battery", 0, 7, 5],
        ["militia", 0, 8, 5],
        ["militia", 1, 10, 5, dugIn],
      ],
    },
    read: ({ orders }) => JSON.stringify(orders).includes("bombard"),
  },
  areaFire: {
    position: { units: [["rockets", 0, 5, 15]] },
    read: ({ orders }) => JSON.stringify(orders).includes("approved"),
  },
  reserve: {
    position: {
      cities: [
        [0, 4, 4],
        [0, 18, 4],
        [0, 11, 8],
      ],
      units: [...many(9, (n) => ["armour", 1, 1, 3 + (n % 3)]), ["infantry", 1, 21, 4], ["armour", 0, 11, 9]],
    },
    read: planned(["reserve"]),
  },
  underAlarm: {
    position: {
      dominion: { share: 700, ebbFrom: 60, vigil: 6 },
      cities: [
        [0, 5, 5],
        [0, 5, 10],
        [NEUTRAL, 8, 5],
        [1, 5, 13],
      ],
      units: [["armour", 0, 7, 5], ...many(8, (n) => ["armour", 1, 4 + (n % 2), 13])],
    },
    read: ({ plans }) => plans.filter(({ reason }) => reason.includes("Alarm")),
  },
  horizonPricing: {
    position: { horizon: 20, cities: [[0, 5, 5]] },
    before: (game) =>
      game.suppose((world) => {
        amend(world, 0, { tenure: 500 });
        Object.assign(world.staffs[0].view, { manpower: 0, works: 1000 });
      }),
    read: ({ orders }) => orders.cities,
  },
  greatWork: {
    position: {
      greatWork: true,
      rows: WALL,
      cities: [
        [0, 2, 5, { landmark: true }],
        ...many(3, (n) => [0, 2, 8 + 3 * n, { size: "metropolis" }]),
        [1, 20, 5, { capital: 1 }],
      ],
    },
    read: (decision) => built(decision).includes("greatWork"),
  },
  recogniseKites: {
    position: {
      units: [
        ["infantry", 1, 6, 12, { stance: "withdraw" }],
        ["armour", 0, 5, 12],
        ["scout", 0, 8, 9],
      ],
    },
    before: (game) => many(3, () => game.script({ 1: attackUnit(game, 0) })),
    read: ({ plans }) => plans.filter(({ reason }) => reason.includes("gives way")),
  },
  recogniseFeints: {
    position: {
      cities: [[0, 5, 5]],
      units: [["militia", 0, 5, 5], ...many(2, () => ["infantry", 1, 8, 5]), ...many(4, () => ["armour", 0, 5, 13])],
    },
    before: (game) => many(6, () => game.script()),
    read: planned(["counterStroke"]),
  },
};

test.each(Object.keys(OCCASIONS))("%s changes what it does, on its occasion", (skill) => {
  const { position, before, read } = OCCASIONS[skill];
  const [on, off] = [1, 0].map((known) => {
    const game = staged(position, { parameters: { [skill]: known } });
    before?.(game);
    return read(game.think());
  });
  expect(off).not.toEqual(on);
});

/** It looks over the shoulders of two `doctrine`s, so the positions stay the same whatever its own weights become. */
describe("in an ordinary game", () => {
  const { overlord, doctrine } = agents;
  const usual = [];
  /** Each is a seat and its updates. The opening of a duel comes first, being cheapest. */
  const seats = [];
  beforeAll(async () => {
    const duel = await playOut([doctrine, doctrine], { map: "duel", seed: "skills" }, { turns: 16 });
    const battle = await playOut([doctrine, doctrine], { map: "battle", seed: "skills" });
    seats.push([0, duel.streams[0]], ...battle.streams.entries());
  });

  /** Its orders and the plans that it weighed, turn by turn, worked out only as far as they are asked for. */
  function adviser([seat, stream], changes) {
    const agent = overlord.create({
      seat,
      salt: saltFromText("skills"),
      parameters: { ...overlord.parameters, ...changes },
    });
    const advice = [];
    return (turn) => {
      while (advice.length <= turn) {
        agent.observe(JSON.parse(stream[advice.length]));
        // As after a run of losses, when its mixing is at its widest.
        agent.save().memory.streak = -9;
        advice.push(JSON.stringify([agent.decide({ limit: overlord.budget, spent: 0 }), agent.trace().detail.plans]));
      }
      return advice[turn];
    };
  }

  test.each(SKILLS.filter((skill) => !OCCASIONS[skill]))("%s changes its orders or how it rates its plans", (skill) => {
    const differs = (seat, n) => {
      usual[n] ??= adviser(seat, {});
      const without = adviser(seat, { [skill]: 0 });
      return seat[1].slice(1).some((_, turn) => without(turn) !== usual[n](turn));
    };
    expect(seats.some(differs)).toBe(true);
  });
});
