import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { drive } from "../../core/driver.ts";
import suite from "../../games/tictactoe/suite.ts";
import { sit } from "../audit/sitting.ts";
import { runAudit } from "../audits/run.ts";
import { runMatch } from "../matches/run.ts";
import { findProgram } from "../on-path.fixture.ts";
import { loadBot } from "./bot.ts";

const SUITE = pathToFileURL(resolve("src/games/tictactoe/suite.ts")).href;

/** A shell bot that notes its process ids and its input. `decide` runs with $id set, and $asked counting in the game. */
function script(decide) {
  const folder = mkdtempSync(join(tmpdir(), "fairfoe-bot-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const text = `cd ${folder}
    answer() { printf '{"id":%s,"orders":%s}\\n' "$id" "$1"; }
    while IFS= read -r line; do
      printf '%s\\n' "$line" 2>/dev/null >> $$.log
      case $line in
        *'"start"'*) asked=0;;
        *'"decide"'*) id=\${line##*:}; id=\${id%?}; asked=$((asked + 1)); ${decide};;
      esac
    done`;
  writeFileSync(join(folder, "bot.sh"), text);
  const logs = () => readdirSync(folder).filter((name) => name.endsWith(".log"));
  return {
    agent: `exec:sh ${folder}/bot.sh`,
    folder,
    pids: () => logs().map((name) => Number.parseInt(name, 10)),
    inputs: () => logs().map((name) => readFileSync(join(folder, name), "utf8").trim().split("\n")),
  };
}

/** One game in this thread, with the bot in seat 0 and a seat that passes against it. */
async function play(agent, timeout = 60) {
  const bot = await loadBot("tictactoe", agent);
  const idle = { observe() {}, decide() {}, save() {} };
  const kind = { ...bot, create: (start) => (start.seat ? idle : Object.assign(bot.create(start), { timeout })) };
  const { match, players, opening } = sit(suite, { seed: "bot" }, kind);
  const steps = [opening];
  await drive(match, players, { onStep: (step) => steps.push(step) });
  return {
    steps,
    failures: steps.flatMap((step) => step.failures ?? []),
    orders: steps.flatMap((step) => step.orders[0] ?? []),
  };
}

function alive(pid) {
  const path = `/proc/${pid}/stat`;
  return existsSync(path) && !/\) Z /.test(readFileSync(path, "utf8"));
}

const gone = (pids) => vi.waitFor(() => expect(pids.filter(alive)).toEqual([]), 30_000);
const contest = (agent) => ({ suite: SUITE, agents: [agent, "random"], seeds: "bot" });

describe("a bot", () => {
  test("gets its seat's updates byte for byte and nothing else, in one process for many games", async () => {
    const bot = script("answer $((asked - 1))");
    const { steps, orders } = await play(bot.agent);
    await play(bot.agent);
    expect(orders).toEqual(["0", "1", "2"]);
    expect(bot.pids()).toHaveLength(1);
    const [start, ...lines] = bot.inputs()[0].slice(0, 1 + steps.length + 3);
    expect(JSON.parse(start)).toEqual({
      type: "start",
      protocol: 1,
      game: "tictactoe",
      seat: 0,
      salt: expect.any(Array),
    });
    expect(lines.filter((line) => !/^{"type":"decide","id":\d}$/.test(line))).toEqual(
      steps.map(({ updates }) => `{"type":"update","update":${updates[0]}}`),
    );
  });

  test("may answer with a byte order mark, blank lines and CRLF, and pass with null", async () => {
    const bot = script(`printf '\\357\\273\\277\\r\\n{"id":%s,"orders":null}\\r\\n' $id`);
    expect(await play(bot.agent)).toMatchObject({ failures: [], orders: [] });
  });

  test.each([
    ["crashes", "exit 3", /exited with status 3/],
    ["prints rubbish", "echo thinking; answer 0", /‘thinking’, which is not JSON/],
    ["leaves out the id", "echo 4", /not of the form/],
    ["gives another id", "id=99; answer 0", /id of the latest question/],
    ["floods lines", "yes", /‘y’/],
    ["floods one line", "tr '\\0' x < /dev/zero", /more than 4001000 characters/],
  ])("that %s passes, is counted, and is not started for every turn", async (_, decide, message) => {
    const bot = script(decide);
    const { failures } = await play(bot.agent);
    expect(failures).toEqual(Array(9).fill({ seat: 0, kind: "threw", message: expect.stringMatching(message) }));
    expect(bot.pids()).toHaveLength(2);
    await gone(bot.pids());
  });

  test("that is late has its answer dropped and its children ended, and a new process carries on", async () => {
    const late = "if [ ! -e child ]; then sleep 600 & echo $! > child; wait; answer 8; fi";
    const bot = script(`${late}; answer $((asked - 1))`);
    const { failures, orders } = await play(bot.agent, 2);
    expect(failures).toMatchObject([{ kind: "hung" }]);
    expect(orders).toEqual(["0", "1", "2"]);
    await gone([Number(readFileSync(join(bot.folder, "child"), "utf8"))]);
  });

  test("that never answers is given up", async () => {
    const bot = script("exit 1");
    for (let game = 0; game < 15; game++) expect((await play(bot.agent)).failures).toHaveLength(9);
    expect(bot.pids()).toHaveLength(20);
  });

  test("that dies between games loses nothing in the next", async () => {
    const bot = script("answer $((asked - 1)); [ $asked = 3 ] && exit 1");
    await play(bot.agent);
    expect((await play(bot.agent)).failures).toEqual([]);
  });

  test.each([
    ["exec:", /needs a command/],
    ["exec:no-such-program --fast", /cannot start exec:no-such-program --fast: .*not found/],
    ["exec:./package.json", /Permission denied/],
    ["exec:cat no-such-bot.js", /there is no file no-such-bot.js/],
  ])("that cannot start is refused: %s", async (agent, message) => {
    await expect(loadBot("tictactoe", agent)).rejects.toThrow(message);
  });

  test("is ended with its thread, even while it hangs", async () => {
    const bot = script("trap '' TERM INT HUP; while :; do sleep 1; done");
    const interruption = new AbortController();
    const run = runMatch(contest(bot.agent), 2, { threads: 1, timeout: 600, signal: interruption.signal });
    await vi.waitFor(() => expect(bot.inputs().flat().join()).toContain("decide"), 60_000);
    expect(bot.pids().some(alive)).toBe(true);
    interruption.abort();
    await expect(run).rejects.toThrow(/interrupted/);
    await gone(bot.pids());
  });

  test("can be audited, with each twin told its game again", async () => {
    const { agent } = script(`answer '{"stake":60}'`);
    const trial = { suite: pathToFileURL(resolve("src/lab/toy.fixture.ts")).href, agent, seeds: "bot" };
    expect(await runAudit(trial, undefined, { threads: 1, timeout: 60 })).toMatchObject({ pass: true, agentErrors: 0 });
  });

  test("is timed by the run's timeout", async () => {
    const result = await runMatch(contest(script("sleep 600").agent), 20, { threads: 1, timeout: 0.2 });
    expect(result).toMatchObject({ games: 20, losses: 20, faults: [{ agent: 0, kind: "hung" }] });
  });
});

findProgram("python3").describeWith("the example bot", () => {
  const agent = "exec:python3 examples/tictactoe-bot.py";

  test("beats random, the same way on one thread and two", async () => {
    const [one, two] = await Promise.all(
      [1, 2].map((threads) => runMatch(contest(agent), 100, { threads, timeout: 60 })),
    );
    expect(one.agentErrors).toBe(0);
    expect(one.score).toBeGreaterThan(0.75);
    expect(two).toEqual(one);
  });
});
