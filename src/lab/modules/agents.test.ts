import { expect, test } from "vitest";
import { loadContest } from "../matches/contest.ts";
import toy, { burglar, openPostern, plain } from "../toy.fixture.ts";
import { loadAgent } from "./agents.ts";
import { checkSuite } from "./shapes.ts";

test("an entrant's changes are built into its agent, whatever their letter case", async () => {
  const kind = await loadAgent(toy, { agent: "Sound", weights: { STAKE: 7 }, without: ["watchpostern"], budget: 9 });
  expect(kind).toMatchObject({
    parameters: { stake: 7, watchPostern: 0 },
    budget: 9,
    name: "sound without watchpostern",
  });
  expect((await loadAgent(toy, "burglar")).parameters).toEqual(burglar.agent.parameters);
  expect((await loadAgent(toy, "rogue")).skills).toEqual(["burgle", "cower"]);
});

test("each game's agent gets lessons of its own", async () => {
  const suite = { ...toy, agents: { pupil: { name: "pupil", version: 1, create: ({ lessons }) => lessons.push(2) } } };
  const kind = await loadAgent(suite, { agent: "pupil", lessons: [1] });
  expect([kind.create({}), kind.create({})]).toEqual([2, 2]);
});

test.each([
  [{ agent: "sound", weights: { steak: 1 } }, 'unknown weight "steak": sound has stake, watchPostern'],
  [{ agent: "sound", without: ["stake"] }, 'unknown skill "stake": sound has watchPostern'],
  [{ agent: "sound", model: "nobody" }, /unknown agent "nobody".*burglar, careless/],
])("%j is refused", (entrant, cause) => expect(loadAgent(toy, entrant)).rejects.toThrow(cause));

test.each([
  [{ league: "plain", moves: {} }, "the suite in s.ts lacks league (list), moves (function)"],
  [{ game: { ...toy.game, imagine: true } }, "the game in s.ts lacks imagine (function)"],
  [{ antagonists: { a: { agent: plain } } }, 'the Antagonist "a" in s.ts lacks trick (string), plain (string)'],
  [{ antagonists: { a: { ...burglar, agent: { name: "a", version: 1 } } } }, /Antagonist "a" in s.ts lacks create/],
  [{ tripwires: { t: { ...openPostern, read: undefined } } }, 'the tripwire "t" in s.ts lacks read (function)'],
  [{ tripwires: { t: { ...openPostern, stage: {} } } }, 'the stage of the tripwire "t" in s.ts lacks setup'],
  [{ league: ["plain", { name: "x" }] }, "member 2 of the league in s.ts lacks agent (string)"],
  [{ quarry: { agent: { ...plain, spans: { stake: { least: 0 } } } } }, /span "stake".* lacks most \(number\), step/],
])("a suite is told which part it lacks (%#)", (parts, cause) => {
  expect(() => checkSuite({ ...toy, ...parts }, "s.ts")).toThrow(cause);
});

test("a stage that the game does not have is refused", async () => {
  const contest = { suite: new URL("../toy.fixture.ts", import.meta.url).href, agents: ["sound", "plain"], seeds: "s" };
  await expect(loadContest({ ...contest, stage: { antagonist: "x" } })).rejects.toThrow(
    /unknown Antagonist "x".*burglar/,
  );
  await expect(loadContest({ ...contest, tripwires: ["x"] })).rejects.toThrow(/unknown tripwire "x".*openPostern/);
});
