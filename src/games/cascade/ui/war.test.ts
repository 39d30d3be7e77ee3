import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { describeInChromium, launchChromium } from "../../../web/chromium.fixture.ts";
import { RULES } from "../model/table.ts";
import { at } from "../rules/scene.fixture.ts";
import { bundle, openPage } from "./trials/browser.fixture.ts";
import { POSITION } from "./trials/war.fixture.ts";

describeInChromium("the panels of a war", () => {
  let browser: Browser;
  let code: object;
  let page: Page;
  const errors = [];
  beforeAll(async () => {
    [browser, code] = await Promise.all([
      launchChromium(),
      bundle(new URL("trials/table.fixture.ts", import.meta.url)),
    ]);
  });
  afterEach(async () => {
    await page.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  async function sit(position, passes, tab) {
    page = await openPage(browser, code, { reducedMotion: "reduce" });
    page.on("pageerror", (error) => errors.push(error));
    await page.evaluate(`trial.mount(${JSON.stringify(position)}, ${passes})`);
    await page.getByRole("tab", { name: tab }).click();
  }
  const button = (name) => page.getByRole("button", { name });
  const draft = () => page.evaluate("trial.table.draft");

  test("a city is levied, and razed only once that is confirmed, and the idle ones all get a build", async () => {
    await sit(POSITION, 0, "Cities");
    await button(/^Elm/).click();
    await button("Emergency Levy").click();
    await button("Raze…").click();
    expect((await draft()).cities).toEqual([{ city: at(2, 12), levy: true }]);
    await button("Yes, raze it").click();
    await page.getByLabel("Build for all idle cities").selectOption("armour");
    await button("Build in 1 idle city").click();
    expect((await draft()).cities).toEqual([
      { city: at(2, 12), levy: true, raze: true },
      { city: at(2, 3), build: "armour", repeat: true },
    ]);
    await button("Commit turn").click();
    await page.waitForSelector("[data-turn='2']");
    await button("You razed Elm.").waitFor();
  });

  test("a rival's Vigil is announced over the map, and a Verdict is accepted by vote", async () => {
    const dominion = { share: 700, ebbFrom: 30, vigil: 40 };
    await sit({ dominion, cities: [[1, 9, 9, { capital: 1 }]] }, RULES.verdict.led, "Victory");
    expect(await page.locator(".banners .rival").innerText()).toMatch(/^Vigil! <b>Foe<\/b> will win in \d+ turns/);
    await button("Accept the Verdict").click();
    await button("Commit turn").click();
    expect(await page.locator(".ending").innerText()).toMatch(/Defeat\s+<b>Foe<\/b> won by a Verdict/);
  });
});
