/** The built app in real Chromium, and the things that a player does with it. */
import { readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { type PreviewServer, preview } from "vite";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { AgentPlayer, drive, type GameRecord, Match, type Player, parseRecord, viewAt } from "../../core/index.ts";
import { agents } from "../../games/cascade/ai/agents.ts";
import { cascade } from "../../games/cascade/game.ts";
import { tilesWithin } from "../../games/cascade/model/grid.ts";
import { findRoute } from "../../games/cascade/model/route.ts";
import { ownUnits } from "../../games/cascade/view/view.ts";
import { launchChromium } from "../chromium.fixture.ts";

const CONFIG = "src/web/vite.config.ts";
/** Generous, because it only catches what never happens. */
const PATIENCE_MS = 60_000;

/**
 * Serves the built app from a subfolder, as a static host might. Returns a function that opens its home page
 * in an empty profile. A test fails if any of its pages logs an error.
 */
export function useApp(): () => Promise<Page> {
  let server: PreviewServer;
  let browser: Browser;
  const errors: string[] = [];

  beforeAll(async () => {
    const at = { host: "127.0.0.1", port: 0 };
    server = await preview({ configFile: CONFIG, base: "/games/", preview: at });
    browser = await launchChromium();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return async () => {
    const context = await browser.newContext({ viewport: { width: 1100, height: 700 }, reducedMotion: "reduce" });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const page = await context.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    return page;
  };
}

export const button = (page: Page, name: string) => page.getByRole("button", { name });
export const link = (page: Page, name: string) => page.getByRole("link", { name });

/** Waits until the person can give orders for this turn, or the game has ended before it. */
export function reachTurn(page: Page, turn: number): Promise<void> {
  return page.locator(`[data-turn="${turn}"] footer .primary:enabled`).waitFor();
}

export async function quickStart(page: Page): Promise<void> {
  await button(page, "Quick start").click();
  await reachTurn(page, 1);
}

export async function commitTurn(page: Page, turn: number): Promise<void> {
  await button(page, "Commit turn").click();
  await reachTurn(page, turn + 1);
}

/** Commits every turn from this one on as it stands, and goes to the end screen. */
export async function playOut(page: Page, from: number): Promise<void> {
  for (let turn = from; !(await button(page, "See the result").isVisible()); turn++) await commitTurn(page, turn);
  await button(page, "See the result").click();
  await page.getByRole("heading", { name: "Verified", exact: true }).waitFor();
}

export async function chooseFromMenu(page: Page, item: string): Promise<void> {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByText(item).click();
}

export async function openSaves(page: Page): Promise<void> {
  if (await button(page, "Menu").isVisible()) await chooseFromMenu(page, "Home");
  await link(page, "Saved games").click();
}

export async function downloaded(page: Page, ask: () => Promise<void>): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), ask()]);
  return readFileSync(await download.path());
}

/** The open game's record, exported from the play screen's menu. */
export async function exported(page: Page): Promise<GameRecord> {
  return parseRecord(await downloaded(page, () => chooseFromMenu(page, "Export record")));
}

export async function importFile(page: Page, file: string | { name: string; buffer: Uint8Array }): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import a record").click()]);
  const mimeType = "application/octet-stream";
  await chooser.setFiles(typeof file === "string" ? file : { ...file, mimeType, buffer: Buffer.from(file.buffer) });
}

/** With the mouse, sends a unit that stands alone to a free tile beside it. Returns the orders that this should send. */
export async function marchOneUnit(page: Page, record: GameRecord) {
  const view = viewAt(cascade, record, 0, record.steps.length - 1);
  const { board } = view;
  const occupants = (tile: number) => board.units.filter((unit) => unit?.tile === tile).length;
  const map = page.getByLabel("Map", { exact: true });
  const { left, top, scale, width, height } = await map.evaluate(({ dataset, clientWidth, clientHeight }) => {
    return { left: +dataset.left, top: +dataset.top, scale: +dataset.scale, width: clientWidth, height: clientHeight };
  });
  const at = (tile: number) => ({
    x: left + (board.grid.x[tile] + 0.5) * scale,
    y: top + (board.grid.y[tile] + 0.5) * scale,
  });
  const offCentre = (tile: number) => Math.hypot(at(tile).x - width / 2, at(tile).y - height / 2);
  const [{ unit, goal }] = ownUnits(view)
    .filter(({ tile }) => occupants(tile) === 1)
    .flatMap((unit) => tilesWithin(board.grid, unit.tile, 1).map((goal) => ({ unit, goal })))
    .filter(({ unit, goal }) => !occupants(goal) && !board.cities.has(goal) && findRoute(board, unit, unit.tile, goal))
    .sort((a, b) => offCentre(a.goal) - offCentre(b.goal));
  await map.click({ position: at(unit.tile) });
  await map.click({ position: at(goal) });
  return { units: [{ unit: unit.id, order: { do: "move", via: [goal] } }], cities: [], attending: true };
}

/** How a game of two ends in Node, in one go, when the person gives the record's orders and the agent thinks afresh. */
export async function unbrokenSignature({ header, steps }: GameRecord): Promise<string> {
  const { match, opening } = Match.start(cascade, header.setup, header.secrets.dice);
  const person: Player = { receive() {}, decide: () => ({ orders: steps[match.turn + 1]?.orders[0] }), save() {} };
  const { name, budget } = header.seats[1];
  const briefing = { seat: 1, salt: header.secrets.seats[1], stream: [opening.updates[1]], budget };
  await drive(match, [person, new AgentPlayer(agents[name], briefing)]);
  return match.signature();
}
