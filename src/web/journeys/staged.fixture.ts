/** Games that start from a chosen position. The record is made in Node, and the app imports it as a player would. */
import type { Page } from "playwright-core";
import { Match, Recorder, saltFromText } from "../../core/index.ts";
import { doctrine } from "../../games/cascade/ai/doctrine.ts";
import { cascade } from "../../games/cascade/game.ts";
import { importFile, link, openSaves, reachTurn } from "./app.fixture.ts";

/** Opens the first turn of a game against `doctrine` on a custom map, with fixed dice and any pending orders. */
export async function stage(page: Page, text: string, pending?: unknown): Promise<void> {
  const parsed = cascade.parseSetup({ map: { text } });
  if (!parsed.ok) throw new Error(parsed.reason);
  const secrets = { dice: saltFromText("dice"), seats: [saltFromText("person"), saltFromText("agent")] };
  const { match, opening } = Match.start(cascade, parsed.value, secrets.dice);
  const { name, version, parameters, budget } = doctrine;
  const seats = [
    { kind: "person", name: "You" },
    { kind: "agent", name, version, parameters, budget },
  ];
  const players = seats.map(() => ({ save: () => null }));
  const buffer = await Recorder.start(match, players, { setup: parsed.value, secrets, seats, opening }).file(pending);
  await openSaves(page);
  await importFile(page, { name: "staged.fairfoe", buffer });
  await link(page, "Load").click();
  await reachTurn(page, 1);
}

export async function clickTile(page: Page, x: number, y: number): Promise<void> {
  const map = page.getByLabel("Map", { exact: true });
  const { left, top, scale } = await map.evaluate(({ dataset }) => ({ ...dataset }));
  await map.click({ position: { x: +left + (x + 0.5) * scale, y: +top + (y + 0.5) * scale } });
}
