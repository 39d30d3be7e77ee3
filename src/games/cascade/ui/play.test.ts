import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { describeInChromium, launchChromium } from "../../../web/chromium.fixture.ts";
import { at } from "../rules/scene.fixture.ts";
import { bundle, openPage } from "./trials/browser.fixture.ts";

const POSITION = {
  rows: ["", "", "..ffh^", "", "", "", "..=====", "~~~~o~~"],
  units: [
    ["infantry", 0, 4, 4],
    ["armour", 0, 4, 5],
    ["militia", 1, 6, 5],
  ],
  cities: [[0, 3, 3, { name: "Alder" }]],
};
const PATIENCE = { timeout: 30_000 };

describeInChromium("the play screen", () => {
  let browser: Browser;
  let code: object;
  let page: Page;
  let errors = [];
  beforeAll(async () => {
    [browser, code] = await Promise.all([
      launchChromium(),
      bundle(new URL("trials/table.fixture.ts", import.meta.url)),
    ]);
  });
  afterEach(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  afterAll(() => browser.close());

  async function sit(options) {
    page = await openPage(browser, code, options);
    errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.evaluate(`trial.mount(${JSON.stringify(POSITION)})`);
  }
  const camera = () => page.$eval(".board-canvas", ({ dataset }) => ({ ...dataset }));
  async function spot(x, y) {
    const [{ left, top, scale }, box] = [await camera(), await page.locator(".board-canvas").boundingBox()];
    return [box.x + Number(left) + (x + 0.5) * scale, box.y + Number(top) + (y + 0.5) * scale];
  }
  const button = (name) => page.getByRole("button", { name, exact: true });
  const orders = async () => (await page.evaluate("trial.table.draft")).units.map(({ order }) => order);

  test("the mouse previews an attack, orders it with a condition, and reads the report", async () => {
    await sit();
    await page.mouse.click(...(await spot(4, 5)));
    await page.mouse.move(...(await spot(6, 5)));
    expect(await page.getByLabel("Attack preview").innerText()).toMatch(/to break it, under fog[\s\S]*retreats to/);
    await page.mouse.click(...(await spot(6, 5)));
    await button("Add a condition").click();
    await page.getByLabel("If", { exact: true }).selectOption("weak");
    await page.getByLabel("Limit").selectOption("30");
    await page.getByLabel("Then").selectOption("move");
    await page.mouse.click(...(await spot(3, 3)));
    const alternative = { when: { is: "weak", below: 30 }, action: { do: "move", via: [at(3, 3)] } };
    expect(await orders()).toEqual([{ do: "attackTile", tile: at(6, 5), alternative }]);

    await page.evaluate("trial.table.refusal = 'Not yet.'");
    await button("Commit turn").click();
    expect(await page.getByRole("alert").innerText()).toBe("Not yet.");
    await page.evaluate("trial.table.refusal = undefined");
    await button("Commit turn").click();
    await page.getByRole("button", { name: /attacked enemy Militia/ }).click();
    expect(await page.locator(".topbar").innerText()).toContain("<b>Foe</b>");
  });

  test("the keyboard alone plays a turn, which is not played back under reduced motion", async () => {
    await sit({ reducedMotion: "reduce" });
    for (const key of ["n", "ArrowUp", "Enter", "n", "e", "Control+z"]) await page.keyboard.press(key);
    expect(await orders()).toEqual([{ do: "move", via: [at(4, 3)] }]);
    await page.keyboard.press("Control+Enter");
    await page.waitForSelector("[data-turn='2']");
    expect(await page.getByLabel("Playback").count()).toBe(0);
  });

  test("on a phone, fingers select a box, give orders and pinch", async () => {
    await sit({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await button("Select a box").tap();
    await page.waitForSelector("[aria-pressed=true]");
    await touch("touchStart", await spot(3, 3));
    await touch("touchMove", await spot(5, 6));
    await touch("touchEnd");
    await page.getByRole("heading", { name: "2 units" }).waitFor();
    await page.touchscreen.tap(...(await spot(2, 5)));
    await expect.poll(orders, PATIENCE).toEqual([1, 2].map(() => ({ do: "move", via: [at(2, 5)] })));

    const { scale } = await camera();
    await touch("touchStart", [150, 250], [210, 250]);
    await touch("touchMove", [120, 250], [240, 250]);
    await touch("touchEnd");
    await expect.poll(async () => (await camera()).scale / scale, PATIENCE).toBeCloseTo(2, 1);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  });
});
