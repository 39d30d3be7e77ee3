import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Hang } from "../../core/player.ts";
import { PATIENCE_TICKS, WatchedAgent } from "./watchdog.ts";

const PATIENCE_MS = PATIENCE_TICKS * 1000;
const never = () => new Promise<never>(() => {});
const memory = { agent: "any", version: 1, data: "remembered" };

/** An agent whose first thread has these faults, and whose later threads are sound. */
function watched(faults: object) {
  const threads = [];
  const spawn = (briefing) => {
    const thread = {
      briefing,
      receive: vi.fn(),
      decide: async () => ({ orders: "4" }),
      save: async () => memory,
      failure: never(),
      end: vi.fn(),
      ...(threads.length === 0 && faults),
    };
    threads.push(thread);
    return thread;
  };
  return { agent: new WatchedAgent(spawn, { seat: 1, salt: [1, 2, 3, 4], stream: ["opening"], memory }), threads };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a hung agent loses its thread, and is rebuilt from its updates and not from stale memory", async () => {
  const { agent, threads } = watched({ decide: never });
  agent.receive("first");
  const hang = expect(agent.decide()).rejects.toThrow(Hang);
  await vi.advanceTimersByTimeAsync(PATIENCE_MS - 1);
  expect(threads[0].end).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  await hang;
  expect(threads[0].end).toHaveBeenCalledOnce();

  agent.receive("second");
  expect(await agent.save()).toBeUndefined();
  expect(await agent.decide()).toEqual({ orders: "4" });
  expect(threads[0].briefing.memory).toBe(memory);
  expect(threads[1].briefing).toEqual({ seat: 1, salt: [1, 2, 3, 4], stream: ["opening", "first", "second"] });
});

test("an agent that hangs while it is saved does not hold up the game's save", async () => {
  const { agent, threads } = watched({ save: never });
  const saved = agent.save();
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(await saved).toBeUndefined();
  expect(threads[0].end).toHaveBeenCalledOnce();
});

test("an agent that throws keeps its thread, however long the person then thinks", async () => {
  const { agent, threads } = watched({ decide: () => Promise.reject(new Error("slip")) });
  await expect(agent.decide()).rejects.toThrow("slip");
  await vi.advanceTimersByTimeAsync(10 * PATIENCE_MS);
  expect(threads[0].end).not.toHaveBeenCalled();
  expect(await agent.save()).toBe(memory);
});

test("a thread that fails is reported at once and replaced", async () => {
  const { agent } = watched({ decide: never, failure: Promise.reject(new Error("not loaded")) });
  await expect(agent.decide()).rejects.toThrow("not loaded");
  expect(await agent.decide()).toEqual({ orders: "4" });
});
