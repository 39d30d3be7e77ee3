import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { MAX_RECORD_BYTES, parseRecord, verifyRecord } from "../../core/index.ts";
import { cascade } from "../../games/cascade/game.ts";
import { describeInChromium } from "../chromium.fixture.ts";
import {
  button,
  chooseFromMenu,
  commitTurn,
  downloaded,
  exported,
  importFile,
  link,
  marchOneUnit,
  openSaves,
  quickStart,
  reachTurn,
  useApp,
} from "./app.fixture.ts";

const shelf = (page: Page, name: string) => page.getByRole("region", { name });

async function saveAs(page: Page, name: string): Promise<void> {
  await chooseFromMenu(page, "Save as");
  await page.getByLabel("Name").fill(name);
  await page.keyboard.press("Enter");
}

/** Everything in the app's database, as text. */
function storage(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise<IDBDatabase>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("fairfoe"));
    const stores = [...database.objectStoreNames].map((name) => database.transaction(name).objectStore(name).getAll());
    return JSON.stringify(await Promise.all(stores.map(result)));
  });
}

describeInChromium("saves in the app", () => {
  const openApp = useApp();

  test("a named save keeps its turn and orders however play goes on from it, until it is deleted", async () => {
    const name = "<b>Before</b> the storm";
    const page = await openApp();
    await quickStart(page);
    const orders = await marchOneUnit(page, await exported(page));
    await saveAs(page, name);
    await page.getByText(`Saved as “${name}”`).waitFor();
    await openSaves(page);
    const exportNamed = () => downloaded(page, () => button(page, `Export ${name}`).click());
    const before = await exportNamed();

    await link(page, "Load").click();
    await commitTurn(page, 1);
    await page.reload();
    await reachTurn(page, 2);
    expect(JSON.parse((await exported(page)).steps[1].orders[0])).toEqual(orders);
    await openSaves(page);
    expect((await exportNamed()).equals(before)).toBe(true);
    expect(await shelf(page, "Named saves").getByRole("heading", { level: 3 }).allInnerTexts()).toEqual([name]);

    await button(page, `Delete ${name}`).click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await shelf(page, "Named saves").waitFor({ state: "detached" });
    expect(await shelf(page, "In progress").getByRole("listitem").count()).toBe(2);
    await link(page, "Fairfoe").click();
    await link(page, "Continue").click();
    await reachTurn(page, 2);
  });

  test("an export verifies in Node and plays on in another browser, and a bad file changes nothing", async () => {
    const first = await openApp();
    await quickStart(first);
    await commitTurn(first, 1);
    const orders = await marchOneUnit(first, await exported(first));
    const file = await downloaded(first, () => chooseFromMenu(first, "Export record"));
    expect(verifyRecord(cascade, await parseRecord(file))).toEqual({ verified: true, turns: 1 });

    const page = await openApp();
    await openSaves(page);
    await importFile(page, { name: "carried.fairfoe", buffer: file });
    await page.getByRole("heading", { name: "carried" }).waitFor();
    const before = await storage(page);
    expect(before).toContain("carried");
    const folder = mkdtempSync(join(tmpdir(), "fairfoe-import-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const huge = join(folder, "huge.fairfoe");
    writeFileSync(huge, "");
    truncateSync(huge, MAX_RECORD_BYTES + 1);
    const bad = [
      [{ name: "empty", buffer: new Uint8Array() }, "The record is empty"],
      [{ name: "notes.txt", buffer: Buffer.from("Attack at dawn") }, "This is not a Fairfoe record"],
      [{ name: "cut.fairfoe", buffer: file.subarray(0, -200) }, "The record is damaged"],
      [huge, "The record is too large"],
      ["src/core/record/format-1.fairfoe", "The app has no game called"],
    ] as const;
    for (const [badFile, reason] of bad) {
      await importFile(page, badFile);
      await page.getByRole("alert").getByText(`Nothing was imported. ${reason}`).waitFor();
    }
    expect(await storage(page)).toBe(before);

    await link(page, "Load").click();
    await commitTurn(page, 2);
    const record = await exported(page);
    expect(JSON.parse(record.steps[2].orders[0])).toEqual(orders);
    expect(verifyRecord(cascade, record)).toEqual({ verified: true, turns: 2 });
  });

  test("full storage is reported, harms no save, and is caught up with once there is room", async () => {
    const page = await openApp();
    const devtools = await page.context().newCDPSession(page);
    const { origin } = new URL(page.url());
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: QUOTA });
    await quickStart(page);
    await commitTurn(page, 1);
    const before = await storage(page);
    await fillStorage(page);

    await commitTurn(page, 2);
    await page.getByRole("alert").getByText("The browser's storage is full").waitFor();
    await saveAs(page, "No room");
    await page.getByText("Nothing was saved. The browser's storage is full.").waitFor();
    await page.keyboard.press("Escape");
    await commitTurn(page, 3);
    expect(await storage(page)).toBe(before);
    expect((await exported(page)).steps).toHaveLength(4);

    await chooseFromMenu(page, "Home");
    const declined = page.waitForEvent("dialog").then((question) => question.dismiss());
    await Promise.all([declined, button(page, "Quick start").click()]);
    await link(page, "Continue").click();
    await reachTurn(page, 4);

    await devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await button(page, "Try again").click();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await page.reload();
    await reachTurn(page, 4);
    expect(verifyRecord(cascade, await exported(page))).toEqual({ verified: true, turns: 3 });
  });

  test.each([
    ["with locks", true],
    ["without locks", false],
  ])("two tabs on one game take turns with it and lose nothing, %s", async (_, locks) => {
    const first = await openApp();
    await quickStart(first);
    const second = await first.context().newPage();
    if (!locks) await second.addInitScript("Object.defineProperty(window, 'isSecureContext', { value: false })");
    await second.goto(first.url());
    const orders = await marchOneUnit(second, await exported(second));
    await commitTurn(second, 1);

    if (!locks) await button(first, "Commit turn").click();
    await first
      .getByRole("alert")
      .getByText(/another tab/i)
      .waitFor();
    await button(first, "Continue in this tab").click();
    await commitTurn(first, 2);
    const record = await exported(first);
    expect(JSON.parse(record.steps[1].orders[0])).toEqual(orders);
    expect(verifyRecord(cascade, record)).toEqual({ verified: true, turns: 2 });
  });
});

const QUOTA = 200_000;

/** Fills the origin's allowance from a database of its own, in ever smaller pieces. */
function fillStorage(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const opening = indexedDB.open("ballast");
    opening.onupgradeneeded = () => opening.result.createObjectStore("ballast", { autoIncrement: true });
    await new Promise((opened) => (opening.onsuccess = opened));
    for (let size = 32_768; size >= 512; ) {
      const writing = opening.result.transaction("ballast", "readwrite");
      writing.objectStore("ballast").add(crypto.getRandomValues(new Uint8Array(size)));
      await new Promise((done) => (writing.oncomplete = writing.onabort = done));
      if (writing.error) size /= 4;
    }
  });
}
