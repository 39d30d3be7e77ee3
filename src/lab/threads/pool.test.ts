import { afterEach, expect, test, vi } from "vitest";
import { trial } from "../gauntlet/session.fixture.ts";
import { Pool } from "./pool.ts";

afterEach(() => vi.useRealTimers());

test("rules that never return are refused in one line, and the task that waited behind them is played", async () => {
  const pool = new Pool({ threads: 1 });
  const job = (suite) => ({ contest: { ...trial(suite), agents: ["sound", "plain"] }, from: 0, to: 1 });
  await pool.run("openMatch", job("stuck").contest);
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  let refusal: Error | undefined;
  pool.run("playSeeds", job("stuck")).catch((error) => {
    refusal = error;
  });
  const waiting = pool.run("playSeeds", job("toy"));
  while (!refusal) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    if (!refusal) vi.advanceTimersByTime(40_000);
  }
  expect(refusal).toMatchObject({
    name: "InputError",
    message: expect.stringMatching(/in 30 seconds: .*endless loop/),
  });
  expect((await waiting).seeds).toHaveLength(1);
  await pool.close();
});
