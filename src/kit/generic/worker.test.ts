import { MessageChannel, Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { AgentPlayer, saltFromText } from "../../core/index.ts";
import { genericAgent } from "./agent.ts";
import { hands, tricks } from "./games.fixture.ts";
import { play, playOut, sit } from "./table.fixture.ts";
import { Cancelled, serveAgent, WorkerPlayer } from "./worker.ts";

const entry = new URL("worker.fixture.ts", import.meta.url).href;
const inThread = () =>
  new Worker(`import("tsx/esm/api").then((tsx) => (tsx.register(), import("${entry}")))`, { eval: true });

/** Two ends that speak as a browser's do. */
function asInBrowser(kind) {
  const { port1, port2 } = new MessageChannel();
  const endOf = (port) => ({
    postMessage: (message) => port.postMessage(message),
    addEventListener: (type, listener) => port.addEventListener(type, listener),
    terminate: () => port.close(),
  });
  serveAgent(kind, endOf(port2));
  return endOf(port1);
}

test("a game through a Worker, saved and cancelled along the way, is the game played without one", async () => {
  const agent = { ...genericAgent(tricks.game), budget: 200 };
  const table = sit(tricks, [agent], "worker", (kind, briefing) =>
    briefing.seat === 0 ? new WorkerPlayer(() => asInBrowser(kind), briefing) : new AgentPlayer(kind, briefing),
  );
  const [player] = table.players;
  await playOut(table, 5);
  expect(await player.save()).toMatchObject({ agent: "generic-hard" });
  await playOut(table, 8);
  const dropped = player.decide();
  player.cancel();
  await expect(dropped).rejects.toThrow(Cancelled);
  expect(await playOut(table)).toEqual(await play(tricks, [agent], "worker"));
  player.cancel();
});

test("cancelling stops a search that would never end", async () => {
  let worker: Worker;
  const spawn = () => {
    worker = inThread();
    return worker;
  };
  const budget = Number.MAX_SAFE_INTEGER;
  const [player] = sit(
    tricks,
    [],
    "endless",
    (_, briefing) => new WorkerPlayer(spawn, { ...briefing, budget }),
  ).players;
  expect(await player.save()).toMatchObject({ agent: "generic-hard" });
  const endless = player.decide();
  const stopped = new Promise((resolve) => worker.on("exit", resolve));
  player.cancel();
  await expect(endless).rejects.toThrow(Cancelled);
  await stopped;
});

test("an agent that throws, and a Worker that fails or stops, reject the decision", async () => {
  const briefing = { seat: 0, salt: saltFromText("fault"), stream: ["{}"] };
  const broken = genericAgent({ ...hands.game, imagine: () => JSON.parse("{") });
  for (const [spawn, message] of [
    [() => asInBrowser(broken), /JSON/],
    [() => new Worker("throw new Error('no such module')", { eval: true }), /no such module/],
    [() => new Worker("", { eval: true }), /stopped/],
  ]) {
    const player = new WorkerPlayer(spawn, briefing);
    await expect(player.decide()).rejects.toThrow(message);
    player.cancel();
  }
});
