import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { parseRecord } from "../core/record/parse.ts";
import { describeInChromium, launchChromium } from "../web/chromium.fixture.ts";
import { agentModule, inFolder } from "./command.fixture.ts";

const TOY = { "toy.ts": `export { default } from ${JSON.stringify(resolve("src/lab/toy.fixture.ts"))};` };
const HOSTILE = '</title></svg><script>alert(1)</script>"><img src=x>&amp;';

/** Runs a command with a report, and gives its result, the page's text and the files that the page links to. */
async function report({ folder, json }, words, status = 0) {
  const result = await json(`${words} --threads 1 --report out.html`, status);
  const url = pathToFileURL(join(folder, "out.html"));
  const { document } = parseHTML(readFileSync(url, "utf8"));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const links = all("a").map((link) => link.getAttribute("href"));
  const files = links.map((href) => fileURLToPath(new URL(href, url)));
  expect(links.filter((href, at) => /^\/|:/.test(href) || !existsSync(files[at]))).toEqual([]);
  const text = document.querySelector("main").textContent;
  expect(text).not.toMatch(/undefined|NaN|\[object/);
  return { result, text, links, files, url, headings: all("h2").map((heading) => heading.textContent) };
}

test("a match's report has its figures, and keeps the records of its worst losses and no others", async () => {
  const place = inFolder(TOY);
  const { result, text, headings, files } = await report(place, "match toy.ts plain sound --sprt 0,50", 1);
  expect(headings).toEqual(["Score", "Pairs", "Sequential test", "Scorecards", "Worst losses"]);
  for (const part of [`${result.score.toFixed(3)} in ${result.games} games`, "provisional", result.signature]) {
    expect(text).toContain(part);
  }
  expect(readdirSync(join(place.folder, "out-records"))).toHaveLength(5);
  const records = await Promise.all(files.map((file) => parseRecord(readFileSync(file))));
  expect(result.worstLosses.map(({ seats }, at) => records[at].ending.outcome.points[seats[0]])).toEqual([
    0, 0, 0, 0, 0,
  ]);
});

test("with --replays it links to those records, which mine's report links to as well", async () => {
  const place = inFolder(TOY);
  const played = await report(place, "matrix toy.ts careless burglar plain --games 60 --replays a#b%");
  expect(played.links[0]).toMatch(/^a%23b%25\//);
  expect(existsSync(join(place.folder, "out-records"))).toBe(false);
  expect((await report(place, "mine a#b% --ai careless")).links[0]).toMatch(/^a%23b%25\//);
});

test.each([
  ["gauntlet toy.ts careless --games 100", 1, ["Antagonists", "Tripwires", "Worst losses", "Sequential tests"]],
  ["promote toy.ts sound plain --games 100", 0, ["Gates", "Against the incumbent", "League"]],
  ["check toy.ts careless --games 60", 1, ["Parts", "Exploits", "Hunt", "Audit", "Worst losses"]],
  ["hunt toy.ts careless --games 200", 0, ["The hunt's find", "Worst losses"]],
  ["tune toy.ts plain --games 600", 0, ["Confirmation", "The search"]],
  ["calibrate tictactoe --agent random --games 20", 0, ["every game"]],
  ["audit toy.ts", 0, ["Audit"]],
  ["probe auction.ts bids", 0, ["Figures"]],
  ["drill cascade idle cross-the-bridge --games 1", 1, ["Drills", "Misses"]],
])("%s has a report", async (words, status, sections) => {
  const { headings, links, text } = await report(inFolder(TOY), words, status);
  expect(headings).toEqual(expect.arrayContaining(sections));
  expect(text).not.toContain("another way");
  if (status === 1) expect(links.length).toBeGreaterThan(0);
});

test("a path that cannot be written, or that holds something else, is refused before any game", async () => {
  const noisy = agentModule({ decide: 'console.error("played")' });
  const { folder, refuses } = inFolder({ "noisy.ts": noisy, "mine.html": "<p>mine</p>" });
  mkdirSync(join(folder, "folder.html"));
  const match = "match auction.ts noisy.ts high --report";
  await refuses(`${match} no/such/out.html`, /cannot write the report to no\/such\/out.html: no such file/);
  await refuses(`${match} folder.html`, /not a report/);
  await refuses(`${match} mine.html`, /not a report/);
  await refuses(`${match} noisy.ts`, /\.html file/);
  expect(readFileSync(join(folder, "mine.html"), "utf8")).toBe("<p>mine</p>");
});

describeInChromium("a report in a browser", () => {
  test("shows names as text, fetches nothing, and fits a phone", async () => {
    const place = inFolder({ "odd.json": JSON.stringify({ agent: "any", name: HOSTILE }) });
    const { url } = await report(place, "matrix auction.ts odd.json high low --games 10");
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await page.goto(url.href);
      expect(requests).toEqual([url.href]);
      expect(await page.locator("script, img").count()).toBe(0);
      expect(await page.locator("tbody th").allTextContents()).toContain(HOSTILE);
      expect((await page.locator("svg title").allTextContents()).join()).toContain(HOSTILE);
      expect(await page.locator("svg:visible").count()).toBe(2);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    } finally {
      await browser.close();
    }
  });
});
