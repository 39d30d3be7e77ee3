import { beforeAll, expect, test } from "vitest";
import { AgentPlayer, Match, saltFromText } from "../../../../core/index.ts";
import { agents } from "../../ai/agents.ts";
import { WEIGHTS } from "../../ai/planner/weights.ts";
import { cascade } from "../../game.ts";
import { drawnPlans, everyPlan, thinkingOf } from "./pencil.ts";
import { studyOf } from "./study.ts";

const TURNS = 8;
const streams = [[], []];
/** By turns played: the planner's mind, and the enemy's fighting units in the real world. */
const moments = [];

beforeAll(() => {
  const setup = cascade.parseSetup({ map: "battle", seed: "study", sides: [0, 1] }).value;
  const { match, opening } = Match.start(cascade, setup, saltFromText("dice"));
  const players = ["overlord", "doctrine"].map(
    (name, seat) => new AgentPlayer(agents[name], { seat, salt: saltFromText(name), stream: [] }),
  );
  for (let step = opening; moments.length < TURNS; step = match.advance()) {
    const decisions = players.map((player, seat) => {
      streams[seat].push(JSON.parse(step.updates[seat]));
      player.receive(step.updates[seat]);
      return player.decide();
    });
    const enemies = match.world.board.units.filter((unit) => unit?.owner === 1 && unit.type.line);
    moments.push({ mind: { seat: 0, trace: decisions[0].trace }, enemies: enemies.map((unit) => ({ ...unit })) });
    for (const [seat, { orders }] of decisions.entries()) match.submit(seat, orders);
  }
});

const studies = () => moments.map(({ mind }, played) => studyOf(mind, streams, played));
const worthOf = (units) => units.reduce((sum, { type }) => sum + WEIGHTS[`${type.kind}Worth`], 0);

test("the truth is the real world's enemy, and its unseen part is what the planner had no sight of", () => {
  for (const [played, { truth, view }] of studies().entries()) {
    const { enemies } = moments[played];
    const sighted = view.board.units.filter((unit) => unit?.owner === 1 && unit.type.line && unit.sight > 0);
    const unseen = enemies.filter(({ tile }) => !sighted.some((unit) => unit.tile === tile));
    expect(truth).toMatchObject({ total: worthOf(enemies), unseen: worthOf(unseen) });
    expect(new Set(truth.hidden.keys())).toEqual(new Set(unseen.map(({ tile }) => tile)));
  }
  expect(studies().some(({ truth }) => truth.unseen > 0 && truth.unseen < truth.total)).toBe(true);
});

test("every plan is listed once, and each front's table has one choice", () => {
  for (const [played, study] of studies().entries())
    expect(new Set(everyPlan(study)).size).toBe(moments[played].mind.trace.detail.plans.length);
  const fronts = studies().flatMap(({ fronts }) => fronts);
  expect(fronts.length).toBeGreaterThan(0);
  for (const ways of fronts) expect(ways.filter(({ verdict }) => verdict === "chosen")).toHaveLength(1);
});

test("the map has the chosen plans, and any other that is taken in hand", () => {
  const study = studies().find((each) => drawnPlans(each).length < everyPlan(each).length);
  const chosen = study.plans.filter(({ verdict }) => verdict === "chosen");
  expect(drawnPlans(study)).toEqual(expect.arrayContaining(chosen));
  const other = everyPlan(study).find((plan) => !drawnPlans(study).includes(plan));
  expect(thinkingOf(study, [], other)).toMatchObject({ unseen: [], thrusts: [{ to: other.at, weight: "bold" }] });
});

test.each([
  ["another agent's", () => ({ visits: 3 })],
  ["null", () => null],
  ["a plan off the map", (detail) => ({ ...detail, plans: [{ ...detail.plans[0], at: 1e6 }] })],
  ["a plan of no known kind", (detail) => ({ ...detail, plans: [{ ...detail.plans[0], kind: "constructor" }] })],
  ["a score in words", (detail) => ({ ...detail, plans: [{ ...detail.plans[0], score: "high" }] })],
  ["too many plans", (detail) => ({ ...detail, plans: Array(100_000).fill(detail.plans[0]) })],
  ["belief of another map", (detail) => ({ ...detail, belief: { ...detail.belief, levels: "012" } })],
  ["squares of no size", (detail) => ({ ...detail, belief: { ...detail.belief, cell: 0 } })],
  ["no aim", (detail) => ({ ...detail, aim: undefined })],
])("detail that is %s is left unread", (_, spoil) => {
  const { trace } = moments[0].mind;
  expect(studyOf({ seat: 0, trace: { ...trace, detail: spoil(trace.detail) } }, streams, 0)).toBeUndefined();
});
