import { expect, test } from "vitest";
import { parseRecord } from "../../core/index.ts";
import { PLAN_NAMES } from "../../games/cascade/ai/planner/plans/plan.ts";
import { PHONE_BUDGET } from "../../games/cascade/ai/roster.ts";
import { describeInChromium } from "../chromium.fixture.ts";
import { button, commitTurn, downloaded, link, reachTurn, unbrokenSignature, useApp } from "./app.fixture.ts";

describeInChromium("the planner in the app", () => {
  const openApp = useApp();

  test("a persona begun on a slow device goes on the same on a fast one, and its mind opens at the end", async () => {
    const page = await openApp();
    await page.evaluate("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }), 0");
    await link(page, "New game").click();
    await page.getByLabel("Persona for seat 2").selectOption("guns");
    await page.getByLabel("Agent for seat 2").selectOption("overlord");
    await page.getByLabel("Seed").fill("mind");
    await button(page, "Start game").click();
    await reachTurn(page, 1);
    await commitTurn(page, 1);
    await page.reload();
    await reachTurn(page, 2);
    await commitTurn(page, 2);
    await page.getByRole("tab", { name: "Victory" }).click();
    await button(page, "Resign").click();
    await button(page, "Yes, resign").click();
    await button(page, "See the result").click();

    const record = await parseRecord(await downloaded(page, () => button(page, "Export record").click()));
    expect(record.header.seats[1]).toMatchObject({ name: "guns", budget: PHONE_BUDGET });
    expect(record.ending.signature).toBe(await unbrokenSignature(record));

    await page.goto(`${page.url()}/replay/1`);
    const mind = page.getByRole("complementary", { name: "AI's mind" });
    await mind.getByText("Overlord (guns)'s plan for turn 2").waitFor();
    const { aim, belief, plans } = record.steps[2].traces[1].detail;
    const text = await mind.innerText();
    expect(text).toContain(`${aim.track} by turn ${aim.by}`);
    expect(text).toContain(`of ${PHONE_BUDGET.toLocaleString("en")} allowed`);
    expect(await mind.getByLabel("It believed").innerText()).toContain(belief.total.toLocaleString("en"));

    /** The pixels of the ring that marks a plan in hand. */
    const brass = () =>
      page.getByLabel("Map", { exact: true }).evaluate((canvas) => {
        const { buffer } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
        return new Uint32Array(buffer).filter((pixel) => pixel === 0xff57d2ff).length;
      });
    const before = await brass();
    await page.keyboard.press("ArrowDown");
    const [best] = plans.filter((plan) => plan.verdict === "chosen" && !plan.results).sort((a, b) => b.score - a.score);
    expect(await mind.locator("li [aria-pressed=true]").innerText()).toContain(PLAN_NAMES[best.kind]);
    await expect.poll(brass, { timeout: 60_000 }).toBeGreaterThan(before + 50);
  });
});
