/**
 * `npm run bench:pan`: frames a second while the grand map is dragged in headless Chromium, at its slowest zoom.
 * It stands apart from `fairfoe bench`, which is shipped without the browser driver and the bundler.
 */
import { table } from "../../../../cli/output.ts";

const FRAMES = 240;
/** Clicks on "Zoom out" before each drag: from the opening zoom to the widest that still pans. */
const ZOOMS = [0, 2, 2, 2];
const ROWS = { "cascade.pan": [], "cascade.pan.overlays": ["Supply", "Enemy reach", "Territory"] };

function giveUp(reason) {
  console.error(`cannot time panning: ${reason}`);
  process.exit(2);
}

const [{ launchChromium }, { bundle, openPage }] = await Promise.all([
  import("../../../../web/chromium.fixture.ts"),
  import("./browser.fixture.ts"),
]).catch((error) => {
  if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  giveUp("the browser driver or the bundler is missing; install the dev dependencies with: npm install");
});
const browser = await Promise.resolve()
  .then(launchChromium)
  .catch((error) => giveUp(error.message.split("\n")[0]));

try {
  const code = await bundle(new URL("crowd.fixture.ts", import.meta.url));
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const rows = [];
  for (const [name, overlays] of Object.entries(ROWS)) {
    const page = await openPage(browser, code);
    await page.evaluate("trial.mount()");
    for (const overlay of overlays) await page.getByRole("button", { name: overlay, exact: true }).click();
    const [rates, costs] = [[], []];
    for (const clicks of ZOOMS) {
      for (let click = 0; click < clicks; click++) await page.getByRole("button", { name: "Zoom out" }).click();
      await page.waitForTimeout(2000);
      await page.mouse.move(500, 400);
      await page.mouse.down();
      const before = await cpuSeconds();
      rates.push(await page.evaluate(`trial.pan(${FRAMES})`));
      costs.push((1000 * ((await cpuSeconds()) - before)) / FRAMES);
      await page.mouse.up();
      const scale = await page.getAttribute(".board-canvas", "data-scale");
      console.error(
        `${name} at ${scale} pixels a tile: ${rates.at(-1).toFixed(1)} frames/s, ${costs.at(-1).toFixed(1)} ms`,
      );
    }
    await page.close();
    rows.push([name, Number(Math.min(...rates).toPrecision(3)), "per second"]);
    rows.push([`${name}.cpu`, Number(Math.max(...costs).toPrecision(3)), "ms"]);
  }
  console.log(table(["benchmark", "value", "unit"], rows).join("\n"));
} finally {
  await browser.close();
}
