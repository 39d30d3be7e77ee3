import { describe, expect, test } from "vitest";
import { sharedSession, trial } from "./gauntlet/session.fixture.ts";
import { gauntletIn, objectionsTo, runGauntlet } from "./gauntlet.ts";
import { promotionIn } from "./promote.ts";

const session = sharedSession();
const run = (suite, agent, options = {}, more = {}) => gauntletIn(session, trial(suite, agent, more), options);
const staking = (agent, stake) => ({ agent, weights: { stake } });
const verdicts = ({ lines }) => [lines.mirror.verdict, lines.plain.verdict];
const STILL = { setup: { rules: { name: "still" } } };

describe("rows", () => {
  test("a sound agent passes long before the cap, and plays no mirror", async () => {
    const result = await run("toy", "sound");
    expect(result).toMatchObject({ verdict: "pass", pass: true, provisional: true, agentErrors: 0 });
    const [row] = result.rows;
    expect(row.games).toBeLessThan(100);
    expect(row).toMatchObject({ antagonist: "burglar", pass: true, tricks: 2 * row.games, trickGames: row.games });
    expect(row.lines).toMatchObject({ mirror: { reference: 0.5, least: 0.4, games: 0 }, plain: { games: row.games } });
    expect(row.lines.plain.path.pass).toHaveLength(row.games / 2);
    expect(result.tripwires).toMatchObject([{ name: "openPostern", value: 0, limit: { under: 0.2 }, pass: true }]);
  });

  test("the planted weakness fails its row and fires its tripwire", async () => {
    const result = await run("toy", "careless");
    expect(result).toMatchObject({ verdict: "fail", pass: false, tripwires: [{ value: 1, verdict: "fail" }] });
    expect(result.rows[0]).toMatchObject({ verdict: "fail", worstLosses: { length: 5, 0: { points: 0 } } });
    expect(objectionsTo(result)).toEqual([expect.stringMatching(/^burglar: .* below/), expect.stringMatching(/fires/)]);
  });

  test("the mirror line fails alone, for an agent that the plain agent beats as badly", async () => {
    const [row] = (await run("idle", staking("sound", 10), { games: 200, fixed: true })).rows;
    expect(verdicts(row)).toEqual(["fail", "pass"]);
    expect((await run("idle", staking("sound", 10))).rows[0].reason).toMatch(/^[\d.]+ points below its mirror score/);
  });

  test("the plain line fails alone, for an agent that an Antagonist holds level", async () => {
    const [row] = (await run("equal", "sound")).rows;
    expect([row.verdict, ...verdicts(row)]).toEqual(["fail", "pass", "fail"]);
  });

  test("a row that is undecided at the cap is inconclusive, however well it stands", async () => {
    const result = await run("idle", "sound", { games: 5 });
    expect(result).toMatchObject({ verdict: "inconclusive", pass: false, rows: [{ games: 6, pass: false }] });
  });

  test("a run of fixed size plays every game, and is still inconclusive when it is tiny", async () => {
    expect((await run("toy", "sound", { games: 120, fixed: true })).rows).toMatchObject([{ games: 120, pass: true }]);
    expect((await run("idle", "sound", { games: 4, fixed: true })).verdict).toBe("inconclusive");
  });

  test("an empty gauntlet fails, and a suite that states none gets the generic Antagonists", async () => {
    const empty = await run("empty", "sound");
    expect([empty.verdict, objectionsTo(empty)]).toEqual(["fail", [expect.stringMatching(/no Antagonist/)]]);
    const { rows } = await run("generic", "sound", { games: 20 });
    expect(rows.map((row) => row.antagonist)).toEqual(["generic-passive", "generic-repeat"]);
  });

  test("a game whose seeds all repeat is decided by its one result", async () => {
    expect((await run("burgled", "sound", {}, STILL)).rows).toMatchObject([{ exact: true, games: 24, pass: true }]);
    const { rows } = await run("burgled", "careless", { games: 4 }, STILL);
    expect(rows).toMatchObject([{ exact: true, score: 0, verdict: "fail" }]);
  });

  test("beating an Antagonist that crashes proves nothing, and the agent's own errors are counted", async () => {
    const [row] = (await run("broken", "sound")).rows;
    expect(row).toMatchObject({ verdict: "inconclusive", agentErrors: 0, opponentErrors: 6 * row.games });
    expect(row.reason).toMatch(/broken itself failed/);
    const result = await run("broken", "broken", { games: 4 });
    expect(result.agentErrors).toBe(24);
  });

  test("an Antagonist studies other seeds than it is scored on, and plays by what it learned", async () => {
    expect((await run("study", "careless")).rows[0].verdict).toBe("fail");
    expect((await run("study", "sound")).rows[0]).toMatchObject({ verdict: "pass", tricks: 0 });
  });

  test("rows on the same setup share their series against the plain agent", async () => {
    session.asked.length = 0;
    expect((await run("stages", "sound")).pass).toBe(true);
    const plain = session.asked.filter(({ agents }) => agents[1] === "plain");
    expect(plain.map(({ stage }) => stage)).toEqual([{ antagonist: "first" }, undefined]);
    expect(session.asked).toHaveLength(6);
  });

  test("rows are chosen by name, and a wrong name lists the right ones", async () => {
    const { rows } = await run("stages", "sound", {}, { only: ["Second", "fourth"] });
    expect(rows.map((row) => row.antagonist)).toEqual(["second", "fourth"]);
    expect((await run("toy", "sound", {}, { only: ["openPostern"] })).rows).toMatchObject([{ antagonist: "burglar" }]);
    await expect(run("toy", "sound", {}, { only: ["burgler"] })).rejects.toThrow(/"burgler".*burglar.*openPostern/);
    await expect(run("misnamed", "sound")).rejects.toThrow(/"guarded" names the tripwire "openPostern"/);
  });

  test("three seats have a par of a third, and an agent with one role has no mirror", async () => {
    const [row] = (await run("idle", "sound", {}, { setup: { seats: 3 } })).rows;
    expect([row.pass, row.lines.mirror.reference]).toEqual([true, 1 / 3]);
    const { rows } = await run("roles", "default", { games: 12 });
    expect(rows).toMatchObject([{ antagonist: "sniper", pass: true, lines: { mirror: undefined } }]);
  });

  test("the result is the same on two threads", async () => {
    const alone = await run("feint", "sound", { teeth: true });
    expect(await runGauntlet(trial("feint", "sound"), { teeth: true, threads: 2 })).toEqual(alone);
  });
});

describe("tripwires", () => {
  test("too few opportunities are inconclusive, unless a stage makes up for them", async () => {
    const unstaged = await run("unstaged", "careless", { games: 60 });
    expect(unstaged).toMatchObject({ verdict: "inconclusive", tripwires: [{ cases: 0, games: 60, pass: false }] });
    const staged = await run("staged", "careless");
    expect(staged).toMatchObject({
      verdict: "fail",
      rows: [{ pass: true }],
      tripwires: [{ value: 1, stagedGames: 20 }],
    });
    expect((await run("staged", "sound")).tripwires).toMatchObject([{ cases: 40, pass: true }]);
  });

  test("one that no Antagonist names is read in mirror games, and may replay them with a rule changed", async () => {
    const only = { only: ["heedsBonus"] };
    const heedful = await run("replay", "shrewd", {}, only);
    expect(heedful).toMatchObject({ pass: true, rows: [], tripwires: [{ value: 1, cases: 30 }] });
    expect(await run("replay", "sound", {}, only)).toMatchObject({ verdict: "fail", tripwires: [{ value: 0 }] });
  });
});

describe("teeth", () => {
  const teeth = (suite, agent = "sound") => run(suite, agent, { teeth: true });

  test("a row has them if its score drops without the skill, or if its tripwire fires", async () => {
    const byScore = await teeth("burgled");
    expect(byScore).toMatchObject({ pass: true, teeth: [{ reason: expect.stringMatching(/score drops/) }] });
    expect(byScore.teeth[0].with.score - byScore.teeth[0].without.score).toBeGreaterThan(0.5);
    expect(await teeth("feint")).toMatchObject({
      pass: true,
      teeth: [{ reason: "without watchPostern openPostern fires" }],
    });
  });

  test("a row that the skill makes no difference to fails", async () => {
    expect(await teeth("idle")).toMatchObject({
      verdict: "fail",
      rows: [{ pass: true }],
      teeth: [{ verdict: "fail" }],
    });
  });

  test("a tripwire that fires with the skill too is no tooth", async () => {
    expect((await teeth("feint", "careless")).teeth).toMatchObject([{ verdict: "fail", tripwires: [{ pass: false }] }]);
  });

  test("with no skill to switch off, only a rule and a trick that is really played will do", async () => {
    const result = await teeth("unanswered");
    expect(result.teeth.map(({ antagonist, pass }) => [antagonist, pass])).toEqual([
      ["nameless", false],
      ["unknown", false],
      ["ruled", true],
      ["shy", false],
    ]);
  });
});

describe("promotion", () => {
  const promote = (suite, agent, incumbent, more = {}) =>
    promotionIn(session, trial(suite, agent, { incumbent, ...more }));
  const unpassed = ({ gates }) => gates.filter(({ pass }) => !pass).map(({ name, verdict }) => `${name} ${verdict}`);
  const weaker = staking("sound", 45);

  test("a better agent passes all four gates", async () => {
    const result = await promote("toy", "sound", weaker);
    expect(result.gates.map(({ name }) => name)).toEqual(["incumbent", "antagonists", "league", "tripwires"]);
    expect(result).toMatchObject({ pass: true, league: [{ member: "plain" }, { member: "gambler" }] });
    expect(result.challenge.score).toBeGreaterThanOrEqual(0.55);
    expect(result.challenge.p).toBeLessThan(0.05);
  });

  test.each([
    ["incumbent", "toy", "sound", "sound"],
    ["antagonists", "burgled", "careless", weaker],
    ["league", "league", "careless", weaker],
    ["tripwires", "stakes", staking("sound", 62), weaker],
  ])("the %s gate fails alone", async (gate, suite, candidate, incumbent) => {
    const result = await promote(suite, candidate, incumbent);
    expect([result.verdict, unpassed(result)]).toEqual(["fail", [`${gate} fail`]]);
  });

  test("a tripwire that fired as much before is no regression", async () => {
    const result = await promote("stakes", staking("sound", 62), staking("sound", 80));
    expect(result).toMatchObject({ pass: true, incumbentTripwires: [{ name: "highStakes", pass: false }] });
  });

  test("one game that is won again and again is not significant", async () => {
    expect(unpassed(await promote("toy", "sound", weaker, STILL))).toEqual(["incumbent inconclusive"]);
  });
});
