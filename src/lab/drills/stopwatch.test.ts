import { afterEach, expect, test, vi } from "vitest";
import { stopwatch } from "./stopwatch.ts";

afterEach(() => vi.restoreAllMocks());

test.each([
  ["on a loaded machine, its CPU time", { clock: 9, cpu: 2 }, 2],
  ["beside other busy threads, the clock", { clock: 2, cpu: 9 }, 2],
  ["in another process, the clock", { clock: 9, cpu: 0, outside: true }, 9],
])("a turn takes, %s", (_, { clock, cpu, outside }, seconds) => {
  vi.spyOn(process, "cpuUsage").mockReturnValue({ user: cpu * 1e6, system: 0 });
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const elapsed = stopwatch(outside);
  now.mockReturnValue(clock * 1000);
  expect(elapsed()).toBe(seconds);
});
