import { describe, expect, test } from "vitest";
import { at } from "../../rules/scene.fixture.ts";
import { mandateOf } from "../../view/mandate.ts";
import { validate } from "../../view/validate.ts";
import { describeDuty, describeSanctions, postureSource } from "../duty-words.ts";
import { ARMY, sit } from "./desk.fixture.ts";
import { undo } from "./draft.ts";
import { enlist, formUp, freshGroup } from "./groups.ts";
import { outlookOf } from "./outlook.ts";
import { askPosture } from "./question.ts";

describe("Postures and groups", () => {
  test.each([
    ["march", [[5, 15]], "March to F16"],
    [
      "line",
      [
        [5, 14],
        [5, 17],
      ],
      "Screen the line from F15 to F18",
    ],
    [
      "area",
      [
        [5, 14],
        [7, 17],
      ],
      "Screen the area from F15 to H18",
    ],
    ["survey", [], "Survey the unexplored map"],
    ["around", [[5, 15]], "Survey within 5 tiles of F16"],
    [
      "city",
      [
        [5, 15],
        [0, 19],
      ],
      "Garrison City 0,19",
    ],
    ["garrison", [], "Garrison whichever city needs it"],
    [
      "escort",
      [
        [2, 15],
        [3, 15],
      ],
      /^Escort Scout \d$/,
    ],
    ["reserve", [[5, 15]], "Wait in reserve at F16"],
  ])("%s is picked on the map, past any wrong pick, and read back", (choice, picks, words) => {
    const { desk, select, click, unit } = sit({ units: ARMY });
    select(0);
    desk.reply(askPosture(desk.view.value, "", choice, undefined, (posture) => desk.ordersFor(() => ({ posture }))));
    for (const [x, y] of picks) click(x, y);
    expect(describeDuty(desk.foreseen.value, unit(0))).toMatch(words);
    expect([desk.question.value, desk.idleUnits.value]).toEqual([undefined, [unit(1)]]);
  });

  test("a selection's Posture goes to those that can take it", () => {
    const { desk, select, unit } = sit({ units: ARMY });
    select(0, 1);
    desk.tell({ posture: { is: "garrison" } });
    expect([unit(0).duty, unit(1).duty]).toEqual([{ posture: { is: "garrison" } }, {}]);
  });

  test("a front takes the selection, frees repeating cities, and is undone in one step", () => {
    const { desk, select, click, unit } = sit({ units: ARMY, cities: [[0, 0, 19, { build: "militia" }]] });
    select(0);
    desk.askFront(desk.briefed.value);
    click(15, 15);
    const mandate = mandateOf(desk.foreseen.value, unit(0));
    expect(mandate.posting).toMatchObject({ at: at(15, 15), advance: true, requisition: { infantry: 5, depot: 1 } });
    expect(mandate.posting.requisition.armour).toBeUndefined();
    expect(postureSource(unit(0), mandate)).toBe("From the Posting P16 front, which it has yet to reach");
    expect(describeSanctions(unit(0), mandate)).toMatch(/60% chance.*storm cities/);
    expect(desk.draft.value.cities).toEqual([{ city: at(0, 19), build: "militia", repeat: false }]);
    expect(outlookOf(desk).scene.value.sketches).toContainEqual(expect.objectContaining({ text: "P16 front" }));
    desk.turnTo(undo);
    expect([desk.draft.value, desk.group.value]).toEqual([{}, undefined]);
  });

  test("units move between groups, and a group that is disbanded leaves a valid draft", () => {
    const { desk, click, unit, commit } = sit({ units: ARMY });
    const formation = freshGroup([desk.view.value], "formation");
    desk.give(formUp([unit(0), unit(1)], formation));
    commit();
    desk.askFront([unit(0), unit(1)]);
    click(5, 15);
    desk.give({ units: enlist([unit(1)], formation) });
    expect([unit(0).duty, unit(1).duty]).toEqual([{ posting: 1 }, { formation: 1 }]);
    desk.give({ postings: [{ id: 1, disband: true }], formations: [{ id: 1, disband: true }] });
    expect(validate(desk.view.value, desk.draft.value).reason).toBeUndefined();
    expect(freshGroup([desk.view.value, desk.foreseen.value], "formation").id).toBe(2);
    commit();
    expect([unit(0).duty, unit(1).duty]).toEqual([{}, {}]);
  });
});

describe("the new units", () => {
  const position = {
    units: [
      ["rockets", 0, 2, 12],
      ["scout", 0, 2, 11],
      ["bomber", 0, 2, 15],
      ["cadre", 0, 3, 15],
      ["infantry", 0, 2, 9],
      ["depot", 1, 6, 12],
    ],
    cities: [
      [0, 2, 15],
      [0, 0, 19],
      [1, 5, 18],
    ],
  };

  test("one click on an enemy gives each the order that it can carry out", () => {
    const { desk, select, click, unit } = sit(position);
    select(0, 1, 2, 3);
    click(6, 12);
    expect([0, 1, 2, 3].map((n) => unit(n).order?.do)).toEqual(["barrage", "attackTile", "bombardUnit", undefined]);
    expect(outlookOf(desk).ordered.value).toMatchObject({ order: { do: "attackTile" } });
    expect(outlookOf(desk).ordered.value.attack).toBeUndefined();
  });

  test("a Bomber raids a city, flies to a friendly one, and goes nowhere else", () => {
    const { desk, select, click, unit } = sit(position);
    select(2);
    click(5, 18);
    expect(unit(2).order).toEqual({ do: "strike", tile: at(5, 18) });
    click(0, 19);
    click(1, 17);
    expect(unit(2).order).toEqual({ do: "move", via: [at(0, 19)] });
    expect(desk.notice.value).toMatch(/flies only to a friendly city/);
  });

  test("a barrage's preview says that it is withheld once a friend is ordered near it, and so it is", () => {
    const { game, desk, select, click, commit } = sit(position);
    const unsafe = () => {
      select(0);
      return outlookOf(desk).ordered.value.unsafe;
    };
    select(0);
    click(6, 12);
    expect(unsafe()).toBe(false);
    select(4);
    click(4, 10);
    expect(unsafe()).toBe(true);
    commit();
    expect(game.events(0, "fires")).toMatchObject([{ what: "withheld" }]);
  });
});
