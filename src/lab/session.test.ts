import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { inSession } from "./session.ts";

const suite = new URL("./toy.fixture.ts", import.meta.url).href;
const contest = (a, b, more = {}) => ({ suite, agents: [a, b] as const, seeds: "s", ...more });

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "fairfoe-session-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("a series gives counts and readings, and keeps the records of exactly the seeds that were heard", async () => {
  const [replays, scorecards] = [scratch(), scratch()];
  const games = [];
  const result = await inSession({ threads: 2 }, (session) =>
    session.series(contest("careless", "burglar", { tripwires: ["openPostern"], replays, scorecards }), 100, (seed) => {
      games.push(...seed.games);
      return seed.index === 19;
    }),
  );
  expect(result).toMatchObject({ games: 40, seeds: 20 });
  expect(games[1]).toMatchObject({
    seats: [1],
    counts: [{ trick: 0 }, { trick: 6 }],
    readings: { openPostern: { sum: 5, cases: 5 } },
  });
  expect(readdirSync(replays)).toHaveLength(40);
  const [{ record, seats }] = result.worstLosses;
  const card = JSON.parse(
    readFileSync(record.replace(replays, scorecards).replace(".fairfoe", ".scorecard.json"), "utf8"),
  );
  expect(card).toMatchObject({ winners: [1 - seats[0]], decided: true, verified: true, turns: 6, record });
  expect(card.seats[0].traces.map((trace) => trace.turn)).toEqual([2, 3, 4, 5, 6]);
});

test("a procedure that is interrupted twice carries on, and comes to the result of one that never was", async () => {
  const checkpoints = scratch();
  async function procedure(stopAt = Infinity) {
    const interruption = new AbortController();
    const progress = [];
    const onProgress = (games) => progress.push(games) && games >= stopAt && interruption.abort();
    const result = await inSession(
      { threads: 1, checkpoints, signal: interruption.signal, onProgress },
      async (session) => {
        const first = await session.series(contest("sound", "plain"), 100);
        const heard = [];
        const rest = await Promise.all([
          session.series(contest({ agent: "plain", weights: { stake: first.wins % 100 } }, "sound"), 400),
          session.series(contest("sound", "burglar"), 9999, (seed) => heard.push(seed) === 400),
        ]);
        return { first, rest, heard };
      },
    );
    return { result, resumed: progress[0] };
  }
  await expect(procedure(500)).rejects.toThrow("carries on");
  await expect(procedure(1200)).rejects.toThrow("carries on");
  const carried = await procedure();
  expect(carried.resumed).toBeGreaterThanOrEqual(1200);
  expect(readdirSync(checkpoints)).toEqual([]);
  expect(await procedure()).toEqual({ result: carried.result, resumed: 0 });
});
