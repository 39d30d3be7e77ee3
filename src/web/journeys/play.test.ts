import { expect, test } from "vitest";
import { Match, makeSecrets, parseRecord, Recorder, saltFromText, streamOf, verifyRecord } from "../../core/index.ts";
import { cascade } from "../../games/cascade/game.ts";
import { describeInChromium } from "../chromium.fixture.ts";
import { PATIENCE_TICKS } from "../workers/watchdog.ts";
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
  playOut,
  quickStart,
  reachTurn,
  unbrokenSignature,
  useApp,
} from "./app.fixture.ts";

describeInChromium("playing in the app", () => {
  const openApp = useApp();

  test("a game given orders by mouse, reloaded in and between turns, ends as an unbroken one and replays", async () => {
    const page = await openApp();
    await link(page, "New game").click();
    await page.getByLabel("Agent for seat 2").selectOption("doctrine");
    await page.getByLabel("Seed").fill("journey");
    await button(page, "Start game").click();
    await reachTurn(page, 1);
    const orders = await marchOneUnit(page, await exported(page));
    await page.reload();
    await reachTurn(page, 1);
    await commitTurn(page, 1);
    await commitTurn(page, 2);
    await page.reload();
    await reachTurn(page, 3);
    await playOut(page, 3);

    const record = await parseRecord(await downloaded(page, () => button(page, "Export record").click()));
    expect(record.header.setup).toMatchObject({ seed: "journey" });
    const [first, second] = record.steps.slice(1).map((step) => JSON.parse(step.orders[0]));
    expect(first).toEqual(orders);
    expect(second.units ?? []).toEqual([]);
    expect(record.steps.flatMap(({ failures }) => failures ?? [])).toEqual([]);
    expect(record.ending.signature).toBe(await unbrokenSignature(record));

    await page.reload();
    const headline = record.ending.outcome.points[0] === 0 ? "Defeat" : "Victory";
    expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(headline);
    expect(await page.getByRole("columnheader").allInnerTexts()).toEqual([" You", " Doctrine"]);
    const moment = page.getByRole("region", { name: "Turning points" }).getByRole("link").first();
    const turn = Number((await moment.innerText()).match(/\d+/)[0]);
    await moment.click();
    expect(await page.getByRole("slider").inputValue()).toBe(`${turn}`);
    await page.getByRole("slider").fill("1");
    await button(page, "Next turn").click();
    await page.getByRole("group", { name: "Whose view" }).getByText("Doctrine").click();
    const mind = page.getByRole("complementary", { name: "AI's mind" });
    await mind.getByText("Doctrine's plan for turn 3").waitFor();
    expect((await mind.innerText()).toLowerCase()).toContain(record.steps[3].traces[1].thoughts[0].goal.toLowerCase());
    await button(page, "Play").click();
    await mind.getByText(/plan for turn ([5-9]|\d\d)/).waitFor();

    await link(page, "Result").click();
    await button(page, "Rematch").click();
    await reachTurn(page, 1);
    const { header } = await exported(page);
    expect(header.setup).toEqual(record.header.setup);
    expect(header.commitment).not.toBe(record.header.commitment);
  });

  test("while a game runs, the page hears its own stream and the commitment, and no secret", async () => {
    const page = await openApp();
    await page.addInitScript(() => {
      const listen = EventTarget.prototype.addEventListener;
      const wire = [];
      Object.assign(window, { wire });
      EventTarget.prototype.addEventListener = function (type, ...rest) {
        if (type === "message") listen.call(this, type, ({ data }: MessageEvent) => wire.push(data));
        listen.call(this ?? window, type, ...rest);
      };
      for (const { prototype } of [Worker, MessagePort]) {
        const post = prototype.postMessage;
        prototype.postMessage = function (data, ...rest) {
          wire.push(data);
          post.call(this, data, ...rest);
        };
      }
    });
    await page.reload();
    await quickStart(page);
    await commitTurn(page, 1);
    await chooseFromMenu(page, "Replay so far");
    await page.getByText("Your own view").waitFor();
    expect(await page.getByRole("group", { name: "Whose view" }).count()).toBe(0);
    expect(await page.getByText("AI's mind").or(page.getByLabel("AI's mind")).count()).toBe(0);
    await link(page, "Back to the game").click();

    const record = await exported(page);
    const wire = await page.evaluate<string>("JSON.stringify(wire)");
    const { secrets, commitment, setup } = record.header;
    const quoted = (seat: number) => streamOf(record, seat).map((update) => JSON.stringify(update));
    for (const told of [commitment, ...quoted(0)]) expect(wire).toContain(told);
    const hidden = [(setup as { seed: string }).seed, ...[secrets.dice, ...secrets.seats].flat(), ...quoted(1)];
    expect(hidden.filter((secret) => wire.includes(`${secret}`))).toEqual([]);
    expect(wire).not.toContain(record.steps[1].traces[1].thoughts[0].goal);
  });

  test("an AI that hangs passes, the person is told, and it plays again next turn", async () => {
    const page = await openApp();
    await quickStart(page);
    await commitTurn(page, 1);
    const worker = (name: string) => page.workers().find((each) => each.url().includes(name));
    await worker("table.worker").evaluate("setInterval = (tick) => void (self.tick = tick)");
    // Every thought before turn 3's has been sent by the time that turn 2's memory is.
    await worker("agent.worker").evaluate(`{
      const post = postMessage;
      let saved = false;
      postMessage = (reply, ...rest) => {
        while (saved && reply.value?.orders);
        saved ||= Boolean(reply.value?.agent);
        post(reply, ...rest);
      };
    }`);
    await commitTurn(page, 2);
    await button(page, "Commit turn").click();
    await worker("table.worker").evaluate(`for (let i = 0; i < ${PATIENCE_TICKS}; i++) tick()`);
    await page.getByRole("alert").getByText("Veteran stopped answering").waitFor();
    await reachTurn(page, 4);
    await commitTurn(page, 4);

    const { steps } = await exported(page);
    expect(steps[3]).toMatchObject({ orders: [expect.any(String), null], failures: [{ seat: 1, kind: "hung" }] });
    expect(steps[4].failures).toBeUndefined();
    expect(steps[4].orders[1]).not.toBeNull();
  });

  test("when the person resigns from a game of three, the others play it to its end", async () => {
    const page = await openApp();
    await openSaves(page);
    await importFile(page, { name: "three.fairfoe", buffer: await lateGameOfThree(3) });
    await link(page, "Load").click();
    await page.getByRole("tab", { name: "Victory" }).click();
    await button(page, "Resign").click();
    await button(page, "Yes, resign").click();
    await button(page, "See the result").click();

    const record = await parseRecord(await downloaded(page, () => button(page, "Export record").click()));
    expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe("Defeat");
    expect(await page.getByRole("columnheader").allInnerTexts()).toEqual([" You", " Random 1", " Random 2"]);
    expect(record.steps.slice(-3).map(({ orders }) => orders[0])).toEqual(['{"resign":true}', null, null]);
    expect(verifyRecord(cascade, record).verified).toBe(true);
  });
});

/** A record in which everybody has passed until this many turns are left. */
async function lateGameOfThree(turnsLeft: number): Promise<Uint8Array> {
  const setup = cascade.parseSetup({ map: "standard", seed: "three", sides: [0, 1, 2], dominion: false }).value;
  const secrets = makeSecrets(saltFromText("three"), 3);
  const { match, opening } = Match.start(cascade, setup, secrets.dice);
  const agent = { kind: "agent", name: "random" } as const;
  const recorder = Recorder.start(match, [], {
    setup,
    secrets,
    opening,
    seats: [{ kind: "person", name: "" }, agent, agent],
  });
  const { horizon } = JSON.parse(opening.updates[0]).opening.schedule;
  while (match.turn < horizon - turnsLeft) await recorder.onStep(match.advance());
  return recorder.file();
}
