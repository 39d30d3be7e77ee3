import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeInChromium } from "../chromium.fixture.ts";
import { button, commitTurn, downloaded, importFile, link, openSaves, reachTurn, useApp } from "./app.fixture.ts";

const DRILL = readFileSync("drills/cascade/relieve-the-worn.yaml", "utf8").replace(/^name: .*/m, "name: <b>Mine</b>");

async function clickTile(page, x, y) {
  const map = page.getByLabel("Map", { exact: true });
  const { left, top, scale } = await map.evaluate(({ dataset }) => ({ ...dataset }));
  await map.click({ position: { x: +left + (x + 0.5) * scale, y: +top + (y + 0.5) * scale } });
}

describeInChromium("drills in the app", () => {
  const openApp = useApp();

  test("a faulty file is refused, a sound one is played through a reload, and an agent's failure is explained", async () => {
    const page = await openApp();
    const load = (text) =>
      page.locator("input[type=file]").setInputFiles({ name: "mine.yaml", mimeType: "", buffer: Buffer.from(text) });
    await link(page, "Drills").click();
    await load(DRILL.replace("city Home 5,3", "city Home 5,30"));
    expect(await page.getByRole("alert").innerText()).toMatch(/^mine\.yaml: line 18: 5,30 is off the map/);

    await load(DRILL);
    await page.getByRole("article", { name: "<b>Mine</b>" }).getByRole("button", { name: "Play" }).click();
    await button(page, "To the map").click();
    await reachTurn(page, 1);
    for (const [from, to] of [
      [6, 5],
      [5, 6],
    ]) {
      await clickTile(page, from, 3);
      await page.keyboard.press("m");
      await clickTile(page, to, 3);
      await page.keyboard.press("Escape");
    }
    await commitTurn(page, 1);
    await page.reload();
    for (const turn of [2, 3, 4]) await commitTurn(page, turn);
    await button(page, "See the result").click();
    await page.getByRole("heading", { name: "Passed", exact: true }).waitFor();

    await link(page, "All drills").click();
    const card = page.getByRole("article", { name: "Take it on the last turn" });
    await card.getByLabel("Agent to watch").selectOption("blunder");
    await card.getByRole("button", { name: "Watch" }).click();
    await link(page, "Result").click();
    const record = await downloaded(page, () => button(page, "Export record").click());
    await openSaves(page);
    await importFile(page, { name: "blunder.fairfoe", buffer: record });
    await page.getByLabel("Named saves").getByRole("link", { name: "Review" }).click();
    await page.getByRole("heading", { name: "Not passed" }).waitFor();
    expect(await page.getByLabel("Expectations").innerText()).toContain("Turn 30: holds Millbrook: 0; won: no");
  });
});
