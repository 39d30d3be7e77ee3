import { expect, test } from "vitest";
import { passes } from "../../../../../lab/probes/figure.ts";
import { UNIT_KINDS } from "../../../model/table.ts";
import { judgeHealth } from "./judge.ts";
import { FIGHTING_KINDS } from "./restricted.ts";

/** A hundred healthy seeds, with `change(n)` laid over the nth. The first start wins the first `firstWins`. */
function judge(change = (_) => ({}), { firstWins = 50, leaderWins = 70 } = {}) {
  return judgeHealth(
    Array.from({ length: 100 }, (_, n) => ({
      turns: 60,
      horizon: 100,
      points: n < firstWins ? 1000 : 0,
      midpointLeader: Number(n < firstWins !== n < leaderWins),
      reason: "dominion",
      errors: 0,
      turnsAfterContact: 40,
      quietTurns: 0,
      losses: 400,
      noRetreatLosses: 100,
      falls: [2, 5],
      vigilsBroken: n % 2,
      vigilsKept: 1,
      turnsSettled: n % 4 ? 6 : null,
      full: true,
      trial: { kind: UNIT_KINDS[n % UNIT_KINDS.length], with: 1000, without: 1000, errors: 0 },
      built: { armour: 3 },
      challenge: { kind: FIGHTING_KINDS[n % FIGHTING_KINDS.length], points: 500, errors: 0 },
      ...change(n),
    })),
  );
}
const failures = (...given) => judge(...given).flatMap((figure) => (passes(figure) ? [] : figure.name));
const first = (count, change) => (n) => (n < count ? change : {});

test("neither start may score above 55%, with a draw as half", () => {
  const outcomes = [44, 45, 55, 56].map((firstWins) => failures(undefined, { firstWins }));
  expect(outcomes).toEqual([["firstStartScore"], [], [], ["firstStartScore"]]);
  expect(failures((n) => (n === 99 ? { points: 500 } : {}), { firstWins: 55 })).toEqual(["firstStartScore"]);
});

test("80% of games must end before the Horizon", () => {
  expect([20, 21].map((count) => failures(first(count, { turns: 100 })))).toEqual([[], ["endedBeforeHorizon"]]);
});

test("the median game must last 45–85% of it", () => {
  const outcomes = [44, 45, 85, 86].map((turns) => failures(first(51, { turns })));
  expect(outcomes).toEqual([["medianLength"], [], [], ["medianLength"]]);
  expect(failures(first(49, { turns: 1 }))).toEqual([]);
});

test("under 15% of turns after contact may be quiet, and there must be contact", () => {
  expect([99, 100].map((count) => failures(first(count, { quietTurns: 6 })))).toEqual([[], ["quietTurns"]]);
  expect(failures(() => ({ turnsAfterContact: 0 }))).toEqual(["quietTurns"]);
});

test("the leader at the midpoint must win 60–80%, ties left out", () => {
  const outcomes = [59, 60, 80, 81].map((leaderWins) => failures(undefined, { leaderWins }));
  expect(outcomes).toEqual([["midpointLeaderWins"], [], [], ["midpointLeaderWins"]]);
  const figure = judge(first(40, { midpointLeader: null })).find(({ name }) => name === "midpointLeaderWins");
  expect(figure).toMatchObject({ value: 0.5, count: 60 });
});

test.each(FIGHTING_KINDS)("an army of %s alone must be tried, and must not win", (kind) => {
  const nth = FIGHTING_KINDS.indexOf(kind);
  const won = { challenge: { kind, points: 750, errors: 0 } };
  expect(failures((n) => (n === nth ? won : {}))).toEqual([`only.${kind}`]);
  expect(failures((n) => (n % FIGHTING_KINDS.length === nth ? { challenge: undefined } : {}))).toEqual([
    `only.${kind}`,
  ]);
});

test("games that an agent's errors spoiled prove nothing", () => {
  expect(failures(first(1, { errors: 1 }))).toEqual(["agentErrors"]);
  expect(failures(first(1, { challenge: { kind: "scout", points: 0, errors: 1 } }))).toEqual(["agentErrors"]);
  expect(failures(first(1, { trial: { kind: "scout", with: 0, without: 0, errors: 1 } }))).toEqual(["agentErrors"]);
});

test.each([
  ["noRetreatLosses", [79, 80, 140, 141].map((noRetreatLosses) => ({ noRetreatLosses }))],
  ["turnsToFall", [[1, 2], [2], [4], [4, 5]].map((falls) => ({ falls }))],
  ["vigilsBroken", [29, 30, 55, 56].map((vigilsBroken) => ({ vigilsBroken, vigilsKept: 100 - vigilsBroken }))],
  ["turnsSettled", [null, 1, 8, 9].map((turnsSettled) => ({ turnsSettled }))],
])("%s must be within its limits, for an agent that is held to them", (name, changes) => {
  expect(changes.map((change) => failures(() => change))).toEqual([[name], [], [], [name]]);
  expect(changes.flatMap((change) => failures(() => ({ ...change, full: false })))).toEqual([]);
});

test.each(UNIT_KINDS)("%s must be chosen now and then, and must not lose games", (kind) => {
  /** Its trials, each as the points with it and without. */
  const tried = (results) => (n) => {
    if (UNIT_KINDS[n % UNIT_KINDS.length] !== kind) return {};
    const result = results[Math.floor(n / UNIT_KINDS.length)];
    return { trial: result && { kind, with: result[0], without: result[1], errors: 0 } };
  };
  const times = (count, result) => Array(count).fill(result);
  const [wins, loses] = [
    [1000, 0],
    [0, 1000],
  ];
  const runs = [times(3, wins), times(4, wins), [...times(4, wins), ...times(5, loses)], times(9, loses)];
  expect(runs.map((results) => failures(tried(results)))).toEqual([[`worth.${kind}`], [], [], [`worth.${kind}`]]);
});

test.each([
  [4, 1000, []],
  [3, 1000, ["worth.scout"]],
  [6, 0, ["worth.scout"]],
])(
  "a type that loses duels, with %i trials on a larger map that it scores %i in, fails %o",
  (count, points, failed) => {
    const larger = { kind: "scout", with: points, without: 1000 - points, errors: 0, larger: true };
    const here = { kind: "scout", with: 0, without: 1000, errors: 0 };
    const nth = UNIT_KINDS.indexOf("scout");
    const trialOf = (n) => (n % UNIT_KINDS.length === nth ? here : n >= 100 - count - 1 && n < 99 ? larger : undefined);
    expect(failures((n) => (trialOf(n) ? { trial: trialOf(n) } : {}))).toEqual(failed);
  },
);

test("for other agents, the figures of a war are reported without a limit", () => {
  const figures = judge(() => ({ full: false, trial: undefined }));
  const ungated = Object.fromEntries(figures.flatMap(({ name, value, limit }) => (limit ? [] : [[name, value]])));
  expect(figures.every(passes)).toBe(true);
  expect(ungated).toMatchObject({
    noRetreatLosses: 0.25,
    turnsToFall: 3.5,
    vigilsBroken: 1 / 3,
    turnsSettled: 6,
    "wonBy.dominion": 1,
    "wonBy.tenure": 0,
    "built.armour": 3,
    "built.flak": 0,
  });
});
