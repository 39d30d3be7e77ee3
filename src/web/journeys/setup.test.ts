import { expect, test } from "vitest";
import { describeInChromium } from "../chromium.fixture.ts";
import { button, commitTurn, exported, link, reachTurn, useApp } from "./app.fixture.ts";

const MAP = `@..........@
............
......@.....
............
city Alder 0,0 seat 0 metropolis
city Birch 11,0 seat 1
city Cedar 6,2 landmark`;

describeInChromium("setting up in the app", () => {
  const openApp = useApp();

  test("a faulty map file is refused in one line, and a sound one is linted and played with the Tracks chosen", async () => {
    const page = await openApp();
    const load = (text) =>
      page.getByLabel("Load a map file").setInputFiles({ name: "pass.map", mimeType: "", buffer: Buffer.from(text) });
    await link(page, "New game").click();
    await page.getByText(/Expect about \d+ turns/).waitFor();
    await load(MAP.replace("6,2", "6,9"));
    expect(await page.getByRole("alert").innerText()).toMatch(/^pass\.map: line 7: 6,9 is off the map.*\.$/);
    await load(MAP);
    await page.getByLabel("Setup Linter").getByText("Alder").first().waitFor();
    expect(await page.getByText("Expect about").count()).toBe(0);
    expect(await page.getByLabel("Ascendancy").isDisabled()).toBe(true);
    await page.getByLabel("Great Work").uncheck();
    await button(page, "Start game").click();
    await reachTurn(page, 1);
    await commitTurn(page, 1);
    expect((await exported(page)).header.setup).toMatchObject({ map: { text: MAP }, greatWork: false, warrants: true });
  });
});
