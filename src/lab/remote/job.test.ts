import { expect, test } from "vitest";
import { parseJob, withSources } from "./job.ts";
import { findPiece } from "./pieces.ts";

const contest = {
  suite: "/any/path.js",
  agents: ["exec:touch x", { agent: "best", model: { agent: "file:///any/agent.js" } }],
  seeds: "s",
};
const job = { contest, from: 0, to: 1, pieces: {}, agents: [] };

test("every piece of code in a contest is replaced, however deep it lies", async () => {
  const replaced = await withSources(parseJob(job).contest, async () => "own");
  expect(replaced).toEqual({
    suite: "own",
    agents: [{ agent: "own" }, { agent: "best", model: { agent: "own" } }],
    seeds: "s",
  });
});

test.each([
  ["an unknown field", { ...job, contest: { ...contest, preload: "x.js" } }],
  ["an agent that is not text", { ...job, contest: { ...contest, agents: [{ agent: ["exec:x"] }, "b"] } }],
  ["endless seeds", { ...job, to: 1e9 }],
  ["nothing", null],
])("a job with %s is refused", (_, input) => {
  expect(() => parseJob(input)).toThrow(/cannot read/);
});

test.each(["exec:touch x", "file:///any/agent.js", "../agent.js"])(
  "a label finds nothing that was not offered: %s",
  async (label) => {
    const offers = ["exec:touch", "file:///any/agent.js"];
    await expect(findPiece({ label, stamp: "1" }, offers, AbortSignal.abort())).rejects.toThrow(/not named/);
  },
);
