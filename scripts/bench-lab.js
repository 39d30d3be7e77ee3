/**
 * What the lab costs, measured on the built command as a person runs it: `npm run bench:lab -- [NAME…] [GAMES]`.
 * Only `threads` is timed by the clock, and so needs an idle machine.
 */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const built = (path) => new URL(`../dist/node/${path}.js`, import.meta.url).href;
const MAIN = fileURLToPath(built("cli/main"));
const REPORT_USAGE = `import { writeSync } from "node:fs"; import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;
/** The games of `match cascade doctrine doctrine`, through the driver and nothing else. */
const BARE_LOOP = `import suite from "${built("games/cascade/suite/index")}";
  import { AgentPlayer, childSalt, drive, makeSecrets, Match, saltFromText } from "${built("core/index")}";
  let turns = 0;
  for (let game = 0; game < process.argv[1]; game++) {
    const seed = "match-" + (game >> 1);
    const root = saltFromText(JSON.stringify([seed, ""]));
    const setup = suite.game.parseSetup(suite.setup({ seed })).value;
    const { match, opening } = Match.start(suite.game, setup, makeSecrets(root, 0).dice);
    const players = makeSecrets(childSalt(root, "rotation", game % 2), 2).seats.map(
      (salt, seat) => new AgentPlayer(suite.agents.doctrine, { seat, salt, stream: [opening.updates[seat]] }),
    );
    await drive(match, players);
    turns += match.turn;
  }
  console.log(JSON.stringify({ meanTurns: turns / process.argv[1] }));`;

function measure(...words) {
  const start = performance.now();
  const hook = `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const child = spawnSync(process.execPath, ["--import", hook, ...words], {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  if (child.status !== 0) throw new Error(String(child.stderr));
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(child.output[3]);
  const [seconds, cpu] = [(performance.now() - start) / 1000, (userCPUTime + systemCPUTime) / 1e6];
  return { ...JSON.parse(child.stdout), seconds, cpu, megabytes: Math.round(maxRSS / 1024) };
}

const match = (words) => measure(MAIN, "match", ...words.split(" "), "--json");

const BENCHMARKS = {
  overhead(games = 200) {
    const bare = measure("--input-type=module", "--eval", BARE_LOOP, `${games}`);
    const lab = match(`cascade doctrine doctrine --games ${games} --threads 1`);
    if (bare.meanTurns !== lab.meanTurns) throw new Error("the bare loop and the lab played different games");
    const percent = (100 * (lab.cpu / bare.cpu - 1)).toFixed(1);
    return `${percent}%: ${lab.cpu.toFixed(1)} CPU seconds against a bare loop's ${bare.cpu.toFixed(1)}, over ${games} games`;
  },
  threads(games = 200) {
    const [one, two] = [1, 2].map((threads) =>
      match(`cascade doctrine doctrine --games ${games} --threads ${threads}`),
    );
    if (one.signature !== two.signature) throw new Error("one thread and two played different games");
    const ratio = (one.seconds / two.seconds).toFixed(2);
    return `${ratio} times: ${two.seconds.toFixed(1)} seconds on two against ${one.seconds.toFixed(1)} on one, over ${games} games`;
  },
  memory(games = 100_000) {
    const peak = (size) => match(`tictactoe random random --games ${size} --threads 2`).megabytes;
    return [0.2, 1, 5].map((times) => `${peak(times * games)} MB over ${times * games} games`).join(", ");
  },
};

const words = process.argv.slice(2);
const games = words.map(Number).find(Number.isInteger);
const names = words.filter((word) => Number(word) !== games);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`unknown benchmark "${unknown}": there are ${Object.keys(BENCHMARKS).join(", ")}`);
for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS))
  console.log(`${name}: ${BENCHMARKS[name](games)}`);
