/** The agent under test bids 1 in each of three turns, so its total counts the turns in which it did not pass. */
import { expect, test } from "vitest";
import { agentModule, inFolder } from "./command.fixture.ts";

const ONCE = "if (seat === 0 && turn === 1)";

test.each([
  ["throws in decide", { decide: `${ONCE} throw new Error("lost")` }, "threw", 1],
  ["rejects", { decide: `${ONCE} return Promise.reject(new Error("lost"))` }, "threw", 1],
  ["gives illegal orders", { decide: `${ONCE} return 10` }, "refused", 1],
  ["loops in create", { create: "while (seat === 0);" }, "hung", 3],
  ["loops in observe", { observe: "while (seat === 0 && turn === 2);" }, "hung", 1],
  ["loops in every decide of a game", { decide: "while (seat === 0);" }, "hung", 3],
  ["never keeps its promise", { decide: `${ONCE} return new Promise(() => {})` }, "hung", 1],
  ["ends its thread", { decide: `${ONCE} process.exit(3)` }, "hung", 1],
])("an agent that %s passes and is counted", async (_, parts, kind, count) => {
  const { json } = inFolder({ "mine.ts": agentModule(parts) });
  const result = await json("match auction.ts mine.ts high --games 2 --threads 1 --timeout 1");
  expect(result).toMatchObject({ games: 2, agentErrors: count, faults: [{ agent: 0, kind, count, seed: "match-0" }] });
  expect(result.scorecards.map((card) => card.total.mean)).toEqual([3 - count / 2, 27]);
});

test.each([
  ["a promise to reject", `${ONCE} Promise.reject(new Error("lost"))`],
  ["a timer to throw", `${ONCE} return new Promise((go) => setTimeout(() => { go(1); throw new Error("lost"); }))`],
])("an agent that leaves %s is counted, and its orders stand", async (_, decide) => {
  const { json } = inFolder({ "mine.ts": agentModule({ decide }) });
  const result = await json("match auction.ts high mine.ts --games 40 --threads 1");
  expect(result.faults).toEqual([{ agent: 1, kind: "stray", count: 20, seed: "match-0", turn: 2, message: "lost" }]);
  expect(result.scorecards[1].total.mean).toBe(3);
});

test("of two agents that answer later, only the stuck one is blamed", async () => {
  const later = (body) =>
    agentModule({ decide: `return new Promise((go) => setTimeout(go, 5)).then(() => { ${body}; return 1; })` });
  const { run } = inFolder({ "stuck.ts": later(`${ONCE} while (true);`), "sound.ts": later("console.log('noise')") });
  const { status, stdout, stderr } = await run("match auction.ts sound.ts stuck.ts --games 2 --timeout 1 --json");
  expect(status).toBe(0);
  expect(stderr).toContain("stuck.ts hung");
  expect(JSON.parse(stdout)).toMatchObject({ wins: 1, draws: 1, faults: [{ agent: 1, kind: "hung", turn: 2 }] });
});

test("an audit of an agent that hangs ends, inconclusive", async () => {
  const { json } = inFolder({ "mine.ts": agentModule({ decide: "while (true);" }) });
  const report = await json("audit auction.ts mine.ts --threads 1 --timeout 1", 1);
  expect(report).toMatchObject({ pass: false, agentErrors: 1, verdict: expect.stringMatching(/mine hung on audit-0/) });
});
