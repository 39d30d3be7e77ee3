import { describe, expect, test } from "vitest";
import { NEUTRAL } from "../../model/pieces.ts";
import { at } from "../../rules/scene.fixture.ts";
import { mandateOf } from "../../view/mandate.ts";
import { wordingOf } from "../dispatch-words.ts";
import { ARMY, sit } from "./desk.fixture.ts";
import { isNoted, note } from "./notes.ts";

describe("answering the Dispatch", () => {
  test("idle units of every kind, and idle cities, are put to use", () => {
    const kinds = ["scout", "militia", "infantry", "rockets", "cadre", "depot", "flak"];
    const { item, answer } = sit({ units: [...kinds.map((kind, x) => [kind, 0, x, 16]), ["bomber", 0, 0, 19]] });
    expect(item("idleUnit").matters).toHaveLength(8);
    answer("idleUnit", "Put to use");
    answer("idleCity", "Build Infantry");
    expect([item("idleUnit"), item("idleCity")]).toEqual([undefined, undefined]);
  });

  test("a large idle army is shared evenly among fronts at the nearest cities", () => {
    const units = Array.from({ length: 80 }, (_, n) => ["infantry", 0, 10 + (n % 10), n < 40 ? 2 : 16]);
    const cities = [3, 15].map((y) => [NEUTRAL, 21, y]);
    const { desk, item, answer, unit } = sit({ units, cities });
    answer("idleUnit", "Open 2 fronts");
    const frontOf = (n) => mandateOf(desk.foreseen.value, unit(n)).posting.at;
    expect([19, 39, 59, 79].map(frontOf)).toEqual([at(21, 3), at(21, 3), at(21, 15), at(21, 15)]);
    expect([item("idleUnit"), item("idleCity")]).toEqual([undefined, undefined]);
  });

  test("a front's unit that was lent to a safe city is sent back", () => {
    const { desk, select, click, answer, unit } = sit({ units: ARMY });
    desk.askFront([unit(0)]);
    click(9, 15);
    select(0);
    desk.tell({ posture: { is: "garrison", city: at(0, 19) } });
    answer("relieved", "Send back");
    expect(unit(0).duty).toEqual({ posting: 1 });
  });

  test("a unit that is cut off falls back until it is supplied again", () => {
    const { game, item, answer, commit } = sit({ units: [["infantry", 0, 8, 12]] });
    commit();
    commit();
    answer("cutOff", "Fall back");
    expect(item("cutOff")).toBeUndefined();
    for (let turn = 0; turn < 3; turn++) commit();
    expect(game.units[0].unsupplied).toBe(0);
  });

  test("a lost city draws the nearest front, and a second one opens its own", () => {
    const units = [
      ["infantry", 1, 9, 2],
      ["infantry", 1, 9, 6],
    ];
    const cities = [2, 6, 18].map((y) => [0, 8, y]);
    const { game, desk, item, click, answer } = sit({ units, cities });
    desk.askFront([]);
    click(15, 15);
    game.play({ 0: { do: "attackTile", tile: at(8, 2) }, 1: { do: "attackTile", tile: at(8, 6) } }, [desk.draft.value]);
    desk.open({ ...game.views[0] }, undefined);
    answer("lostCity", "Retake");
    answer("lostCity", "Retake");
    expect(desk.foreseen.value.plans.postings.map((posting) => posting.at).sort((a, b) => a - b)).toEqual([
      at(8, 2),
      at(8, 6),
    ]);
    expect(item("lostCity")).toBeUndefined();
  });

  test("a threatened city is reinforced by the nearest unit, and no more than it needs", () => {
    const units = [
      ["infantry", 0, 4, 13],
      ["infantry", 0, 1, 14],
      ["infantry", 1, 4, 17],
    ];
    const { item, answer, unit } = sit({ units, cities: [[0, 2, 15]] });
    answer("threat", "Reinforce");
    expect([unit(0).duty, unit(1).duty]).toEqual([{}, { posture: { is: "garrison", city: at(2, 15) } }]);
    expect(item("threat")).toBeUndefined();
  });

  test("an Opportunity is taken with one click, and the conquest then gets a Cadre and a garrison", () => {
    const { game, desk, item, select, click, answer, commit } = sit({ units: ARMY, cities: [[NEUTRAL, 3, 16]] });
    select(0);
    desk.tell({ posture: { is: "march", to: at(12, 15) }, sanctions: { seize: "never" } });
    commit();
    const { detail } = wordingOf(desk.view.value, [], item("opportunity"));
    expect(detail(item("opportunity").matters[0])).toMatch(/City 3,16 lies open to Infantry/);
    answer("opportunity", "Take");
    expect(item("opportunity")).toBeUndefined();
    commit();
    expect(game.events(0, "captured")).toHaveLength(1);
    answer("unintegrated", "Build a Cadre");
    select(0);
    click(2, 15);
    commit();
    answer("unrest", "Send garrisons");
    expect([item("unintegrated"), item("unrest")]).toEqual([undefined, undefined]);
  });

  test("Rockets that are always approved fire and ask no more", () => {
    const units = [
      ["rockets", 0, 2, 15],
      ["scout", 0, 3, 15],
      ["armour", 1, 7, 15],
    ];
    const { game, desk, item, select, answer, commit } = sit({ units });
    select(0);
    desk.tell({ sanctions: { fires: "ask" } });
    commit();
    answer("call", "Always approve");
    for (let turn = 0; turn < 3; turn++) {
      expect(item("call")).toBeUndefined();
      commit();
      expect(game.events(0, "salvo")).toHaveLength(1);
    }
  });

  test("a lasting matter stays aside for five turns, and news for one", () => {
    const matter = { tile: 3, units: [] };
    const quiet = (cause) =>
      [1, 2, 5, 6].map((turn) => isNoted(note(new Map(), 1, { cause, matters: [matter] }), turn, cause, matter));
    expect([quiet("idleCity"), quiet("threat")]).toEqual([
      [true, true, true, false],
      [true, false, false, false],
    ]);
  });
});
