import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { describeWithRedis, startRedis } from "../lab/remote/redis.fixture.ts";
import { agentModule, inFolder } from "./command.fixture.ts";

const until = (check) => vi.waitFor(check, { timeout: 90_000, interval: 25 });
const says = ({ output }, text) => until(() => expect(output.stderr).toMatch(text));

/** Stops in the middle of its tenth game for as long as its folder has a file named "hold", and says so. */
const HELD = agentModule({
  top: 'import { existsSync } from "node:fs"; let games = 0;',
  create: "games++",
  decide: `if (games === 10 && turn === 1 && existsSync("hold")) {
    console.error("held");
    return new Promise((go) => setInterval(() => existsSync("hold") || go(1), 20));
  }`,
});
const MATCH = "match auction.ts held.ts any --games 400 --timeout 600 --json";

/** Another machine: a folder of its own, with its own copies of the files. */
function startWorker(url, files = {}, allowed = "auction.ts held.ts") {
  const machine = inFolder({ "held.ts": HELD, ...files });
  return { ...machine, ...machine.start(`worker --redis ${url} --threads 1 ${allowed}`) };
}

async function resultOf(run) {
  const { status, stdout, stderr } = await run.ended;
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describeWithRedis("many machines", () => {
  test("give the result of threads, though a worker is killed, an unfit one refused and the run interrupted", async () => {
    const { url, client } = await startRedis("s3cret");
    const { start } = inFolder({ "held.ts": HELD });
    const expected = await resultOf(start(`${MATCH} --threads 2`));

    const first = start(`${MATCH} --redis ${url}`);
    await says(first, /waiting for workers: there are none at 127\.0\.0\.1:\d+/);
    const unfit = startWorker(url, { "held.ts": `${HELD} // changed` });
    await says(first, /worker .* is refused: it has other code than the run for held\.ts/);
    await says(unfit, /this worker is refused by run .*: it has other code than the run for held\.ts/);
    unfit.child.kill("SIGINT");
    expect((await unfit.ended).status).toBe(0);

    const doomed = startWorker(url, { hold: "" });
    await says(doomed, /held/);
    first.child.kill("SIGINT");
    expect(await first.ended).toMatchObject({ status: 130, stderr: expect.not.stringContaining("s3cret") });
    await says(doomed, /played \d+ games/);
    await until(async () => expect(await client.keys("*")).toEqual([]));

    const second = start(`${MATCH} --redis ${url}`);
    await says(doomed, /held[\s\S]*held/);
    const survivor = startWorker(url);
    doomed.child.kill("SIGKILL");
    expect(await resultOf(second)).toEqual(expected);
    expect(second.output.stderr).toMatch(/carrying on after \d+ games/);
    await says(survivor, /played \d+ games/);
    await until(async () => expect(await client.keys("*")).toEqual([]));
  });

  test("serve two runs at once, and send records back to the caller", async () => {
    const { url } = await startRedis();
    const { folder, json } = inFolder();
    const worker = startWorker(url, {}, "");
    const match = (seeds, more) => json(`match tictactoe random random --games 20 --seeds ${seeds} ${more}`);
    const [a, b] = await Promise.all([match("a", `--replays far --redis ${url}`), match("b", `--redis ${url}`)]);
    expect(a.signature).toBe((await match("a", "--replays near --threads 1")).signature);
    expect(b.signature).not.toBe(a.signature);
    expect(readdirSync(join(folder, "far"))).toEqual(readdirSync(join(folder, "near")));
    expect(readdirSync(worker.folder)).not.toContain("far");
  });

  test("refuse a worker with another bench signature, or one that was not given the bot", async () => {
    const { url } = await startRedis();
    const game = (cap) => `import suite from "./auction.ts";
      export default { ...suite, game: { ...suite.game, report: (...of) => ({ ...suite.game.report(...of), cap: ${cap} }) } };`;
    const { start, folder } = inFolder({ "game.ts": game(1), "bot.sh": "pwd >> ran" });
    const worker = startWorker(url, { "game.ts": game(2), "bot.sh": "pwd >> ran" }, "game.ts");
    const signed = start(`match game.ts default default --redis ${url}`);
    const bot = start(`match tictactoe exec:sh\tbot.sh random --redis ${url}`);
    const signatures = /its bench signature for game\.ts is \w{16}, and the run's is \w{16}/;
    const unnamed = /exec:.*bot\.sh is not named on its command line/;
    await Promise.all([says(signed, signatures), says(worker, signatures), says(bot, unnamed), says(worker, unnamed)]);
    expect(readdirSync(worker.folder)).not.toContain("ran");
    expect(readdirSync(folder)).toContain("ran");
  });

  test("say in one line that Redis is lost or out of reach, and never show a password", async () => {
    const { url, child, port } = await startRedis("s3cret");
    const { start, refuses } = inFolder({ "held.ts": HELD });
    await refuses(
      `worker --redis ${url.replace("s3cret", "wrong")}`,
      /^fairfoe: cannot reach Redis at [\d.:]+: WRONGPASS/,
    );
    const worker = startWorker(url, { hold: "" });
    const run = start(`${MATCH} --redis ${url}`);
    await says(worker, /held/);
    child.kill("SIGKILL");
    const lost = new RegExp(`\\n?fairfoe: lost Redis at 127.0.0.1:${port}: [^\\n]+\\n$`);
    for (const { status, stderr } of [await run.ended, await worker.ended]) {
      expect([status, stderr]).toEqual([2, expect.stringMatching(lost)]);
      expect(stderr).not.toMatch(/s3cret|\n +at /);
    }
    expect(run.output.stderr).toMatch(/the same command carries on from here/);
    await refuses(`${MATCH} --redis ${url}`, /^fairfoe: cannot reach Redis at [\d.:]+: connection refused\n/);
    await refuses(`${MATCH} --redis ${url.replace("redis", "http")}`, /^(?!.*s3cret).*a URL of the form/);
  });
});
