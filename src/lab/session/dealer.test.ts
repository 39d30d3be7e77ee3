/** Series on a venue that answers out of order, and plays no real game. */
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Dealer } from "./dealer.ts";
import { Series } from "./series.ts";

/** Seed N scores N % 3 halves, and goes one of `ways` ways. Seed `broken` cannot be played. */
function makeVenue(lanes, { broken = Infinity, ways = Infinity } = {}) {
  const jobs = [];
  async function play(job) {
    const order = jobs.push(job);
    for (let wait = (order * 7) % 5; wait >= 0; wait--) await setImmediate();
    const seeds = Array.from({ length: Math.max(0, Math.min(job.to, broken) - job.from) }, (_, offset) => {
      const index = job.from + offset;
      const game = { points: (index % 3) * 500, standing: ["losses", "draws", "wins"][index % 3], turns: 100 - index };
      return { ending: [index, 1], play: index % ways, games: [game] };
    });
    return { seeds, refusal: job.to > broken ? `seed ${broken} broke` : undefined };
  }
  const played = (name) =>
    jobs.reduce((sum, { contest, from, to }) => sum + (contest.seeds === name ? to - from : 0), 0);
  return { dealer: new Dealer({ lanes, play }), played };
}

const series = (name, seeds, hear) => new Series({ contest: { seeds: name }, opening: {}, seeds, hear, onGames() {} });

test("seeds are heard in order, and an early stop comes to the same tally on any number of lanes", async () => {
  const tallies = [];
  for (const lanes of [1, 2, 16]) {
    const { dealer, played } = makeVenue(lanes, { broken: 401 });
    const heard = [];
    tallies.push(await dealer.play(series("a", 10_000, ({ seed }) => heard.push(seed) === 400)));
    expect(heard).toEqual(Array.from({ length: 400 }, (_, index) => `a-${index}`));
    expect(played("a")).toBeLessThan(400 * 1.3);
  }
  expect(tallies[0]).toMatchObject({ seeds: 400, losses: 134, signature: [(400 * 399) / 2, 400] });
  expect(tallies[0].worst.map((loss) => loss.seedIndex)).toEqual([399, 396, 393, 390, 387]);
  expect(tallies).toEqual([tallies[0], tallies[0], tallies[0]]);
});

test("a seed that breaks before the stop fails its own series and no other", async () => {
  const { dealer } = makeVenue(3, { broken: 50 });
  const [long, short] = await Promise.allSettled([dealer.play(series("a", 99)), dealer.play(series("b", 50))]);
  expect(long).toMatchObject({ reason: { name: "InputError", message: "seed 50 broke" } });
  expect(short).toMatchObject({ value: { seeds: 50 } });
});

test("a short series does not wait for a long one", async () => {
  const { dealer, played } = makeVenue(2);
  const long = dealer.play(series("long", 5000, () => false));
  await dealer.play(series("short", 30, () => false));
  expect(played("long")).toBeLessThan(90);
  expect((await long).seeds).toBe(5000);
});

test("a repeat is marked, and is no new evidence", async () => {
  const repeats = [];
  const tally = await makeVenue(2, { ways: 3 }).dealer.play(series("a", 6, ({ repeat }) => void repeats.push(repeat)));
  expect(repeats).toEqual([false, false, false, true, true, true]);
  expect(tally).toMatchObject({ seeds: 6, distinct: 3, worst: [{ seedIndex: 0 }] });
});

test("a tally stops growing", async () => {
  const tally = await makeVenue(4).dealer.play(series("a", 30_000));
  expect([tally.distinct, tally.plays.size, tally.bins.size, tally.worst.length]).toEqual([30_000, 10_000, 3, 5]);
});
