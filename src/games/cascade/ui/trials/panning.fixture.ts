/** Measures panning in headless Chromium: `npx tsx src/games/cascade/ui/trials/panning.fixture.ts`. */
import { launchChromium } from "../../../../web/chromium.fixture.ts";
import { bundle, openPage } from "./browser.fixture.ts";

const FRAMES = 240;

const browser = await launchChromium();
const page = await openPage(browser, await bundle(new URL("crowd.fixture.ts", import.meta.url)));
await page.evaluate("trial.mount()");
const session = await browser.newBrowserCDPSession();
const cpuSeconds = async () =>
  (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
for (const clicks of [0, 2, 2, 4]) {
  for (let click = 0; click < clicks; click++) await page.getByRole("button", { name: "Zoom out" }).click();
  await page.waitForTimeout(2000);
  await page.mouse.move(500, 400);
  await page.mouse.down();
  const before = await cpuSeconds();
  const rate = await page.evaluate(`trial.pan(${FRAMES})`);
  const cost = (1000 * ((await cpuSeconds()) - before)) / FRAMES;
  await page.mouse.up();
  console.log(
    `${await page.getAttribute(".board-canvas", "data-scale")} pixels a tile: ${rate.toFixed(1)} frames/s, ${cost.toFixed(1)} ms of CPU a frame in all processes`,
  );
}
await browser.close();
