import { expect, test } from "vitest";
import { streamOf } from "../../core/index.ts";
import { describeInChromium } from "../chromium.fixture.ts";
import { button, commitTurn, exported, reachTurn, useApp } from "./app.fixture.ts";
import { clickTile, stage } from "./staged.fixture.ts";

/** The enemy is far off with no army, so what happens is the doing of the standing orders alone. */
const FRONT = `
dominion off
@ .+.+.+.+.+@ ^ m m m m m m m @
@ . . . . . . ^ m ^ ^ ^ ^ ^ ^ ^
@ . . . . . . m m ^ ^ ^ ^ ^ ^ ^
city Alder 0,0 metropolis seat 0 capital
city Birch 0,1 metropolis seat 0
city Cedar 0,2 metropolis seat 0
city Marchton 6,0
city Faraway 15,0 seat 1 capital
unit militia 6,0 neutral
`;

/** Each of the Rockets has one neutral garrison in range, which a Scout watches from a safe distance. */
const FIRES = `
dominion off
@ . . . . . . . . . . . . . . . . . . . @
. . . . . . . . . . . . . . . . . . . . .
. . . . . . . . . . . . . . . . . . . . .
. . . . . . . . . . . . . . . . . . . . .
@ . . . . . . . . @ . . . . . . . . . . .
city Alder 0,0 seat 0 capital
city Faraway 20,0 seat 1 capital
city Westing 0,4
city Easting 9,4
unit militia 0,4 neutral
unit militia 9,4 neutral
unit rockets 1,0 seat 0
unit scout 2,0 seat 0
unit rockets 9,0 seat 0
unit scout 8,0 seat 0
`;

/** The person's updates, from the record that the app exports. */
const updatesOf = async (page) => streamOf(await exported(page), 0).map((text) => JSON.parse(text));

describeInChromium("standing orders in the app", () => {
  const openApp = useApp();

  test("once a front is opened, ending turns is enough: units are built, arrive and fight", async () => {
    const name = "<i>East</i> front";
    const page = await openApp();
    await stage(page, FRONT);
    await page.getByRole("tab", { name: "Orders" }).click();
    await button(page, "Open a front").click();
    await clickTile(page, 6, 0);
    await page.getByLabel("Name").fill(name);
    await page.keyboard.press("Enter");
    const taken = page.getByText("You took Marchton");
    for (let turn = 1; turn <= 20 && !(await taken.isVisible()); turn++) await commitTurn(page, turn);

    const updates = await updatesOf(page);
    const events = updates.flatMap((update) => update.events);
    const built = events.flatMap(({ type, unit }) => (type === "built" ? unit : []));
    const fought = events.flatMap(({ type, attacker }) => (type === "clash" ? attacker?.unit : []));
    const arrived = updates.at(-1).units.flatMap(({ id, tile }) => (tile === 6 ? id : []));
    expect(built).toEqual(expect.arrayContaining([fought[0], arrived[0]]));
    for (const { accepted } of updates.slice(2)) expect(accepted).toEqual({ attending: true });
    await page.getByRole("tab", { name: "Orders" }).click();
    await page.getByLabel("Groups").getByText(name, { exact: true }).click();
    expect(await page.getByRole("row", { name: "Infantry" }).innerText()).toMatch(/[1-9]/);
  });

  test("a call for fire that is approved is fired, and one that is denied is not", async () => {
    const page = await openApp();
    await stage(page, FIRES);
    for (const x of [1, 9]) {
      await clickTile(page, x, 0);
      await button(page, "Automate").click();
    }
    await commitTurn(page, 1);
    const call = (city: string) =>
      page
        .getByLabel("Dispatch")
        .getByRole("listitem")
        .filter({ hasText: `on ${city}` });
    await call("Westing").getByRole("button", { name: "Approve" }).click();
    await page.reload();
    await reachTurn(page, 2);
    await call("Easting").getByRole("button", { name: "Deny" }).click();
    await page.getByRole("article", { name: "for fire" }).waitFor({ state: "detached" });
    await commitTurn(page, 2);
    await commitTurn(page, 3);

    const salvos = (await updatesOf(page)).map(({ events }) =>
      events.flatMap(({ type, attacker }) => (type === "salvo" ? attacker.tile : [])),
    );
    expect(salvos).toEqual([[], [], [1], [1]]);
  });

  test("the unit panel gives an End, a March with a follow-on and Sanctions, and asks before danger close", async () => {
    const page = await openApp();
    await stage(page, FIRES);
    const choose = (label: string, option: string) =>
      page.getByLabel(label, { exact: true }).selectOption({ label: option });
    await clickTile(page, 2, 0);
    await clickTile(page, 5, 1);
    await button(page, "Standing orders").click();
    await choose("Task ends", "On contact");
    await choose("Posture", "March to…");
    await clickTile(page, 5, 3);
    await choose("Follow-on", "Screen a line…");
    await clickTile(page, 6, 1);
    await clickTile(page, 6, 3);
    await choose("Risk", "Bold");
    expect(await page.getByLabel("Order stack").innerText()).toMatch(
      /March to F2, until it meets an enemy[\s\S]*March to F4, then screen the line from G2 to G4[\s\S]*Stands its ground/,
    );

    await clickTile(page, 9, 0);
    await button(page, "Barrage").click();
    await clickTile(page, 6, 1);
    await page.getByLabel("Barrage preview").getByText("Withheld").waitFor();
    await button(page, "Fire danger close").click();
    await button(page, "Yes, danger close").click();
    await commitTurn(page, 1);
    const [, { events }] = await updatesOf(page);
    expect(events.filter(({ type }) => type === "fires")).toMatchObject([{ what: "opened" }]);
  });
});
