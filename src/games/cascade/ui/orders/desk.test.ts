import { signal } from "@preact/signals";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeCamera } from "../../../../ui/camera.ts";
import { STANCES } from "../../model/pieces.ts";
import { at, scene } from "../../rules/scene.fixture.ts";
import { validate } from "../../view/validate.ts";
import { Desk } from "./desk.ts";
import { redo, undo } from "./draft.ts";
import { outlookOf } from "./outlook.ts";
import { unitsInBox } from "./selection.ts";

const POSITION = {
  rows: ["", "", "..^", "", "", "", "", "", "~~~~~~~~~~~#"],
  units: [
    ["infantry", 0, 4, 4],
    ["armour", 0, 4, 4],
    ["battery", 0, 3, 5],
    ["scout", 0, 4, 6],
    ["battery", 0, 0, 0],
    ["infantry", 1, 6, 4],
  ],
  cities: [[0, 1, 5]],
};
const ENEMY = at(6, 4);

function sit(position = POSITION) {
  const game = scene(position);
  const saved = [];
  const desk = new Desk(game.views[0], signal(makeCamera(24, 20, { x: 0, y: 0 }, 40)), (draft) => saved.push(draft));
  const id = (n) => game.known(0, n).id;
  return {
    game,
    desk,
    saved,
    id,
    click: (tile, press) => desk.pick(tile, { shift: false, secondary: false, ...press }),
    order: (n) => desk.draft.value.units?.find(({ unit }) => unit === id(n))?.order,
  };
}

describe("selecting", () => {
  test("clicks on a stack take each unit, then all, then none", () => {
    const { desk, click, id } = sit();
    const seen = [1, 2, 3, 4].map(() => {
      click(at(4, 4));
      return desk.selection.value;
    });
    expect(seen).toEqual([[id(1)], [id(0)], [id(1), id(0)], []]);
  });

  test("Shift adds and removes stacks, and a box takes only the seat's own", () => {
    const { desk, click, id } = sit();
    click(at(3, 5));
    click(at(4, 6), { shift: true });
    expect(desk.selection.value).toEqual([id(2), id(3)]);
    click(at(3, 5), { shift: true });
    expect(desk.selection.value).toEqual([id(3)]);
    expect(unitsInBox(desk.view.value, { left: 4, top: 4, right: 8, bottom: 5 }).sort()).toEqual([id(0), id(1)].sort());
  });

  test("next idle goes through every unit without a task, and then to the idle city", () => {
    const { desk } = sit();
    for (let unit = 0; unit < 5; unit++) {
      desk.nextIdle();
      desk.standIn("entrench");
    }
    expect(desk.draft.value.units).toHaveLength(5);
    desk.nextIdle();
    expect([desk.tab.value, desk.spotlight.value]).toEqual(["cities", at(1, 5)]);
  });
});

describe("ordering", () => {
  test("a click marches, Shift adds a waypoint, and the right button marches onto friends", () => {
    const { click, order } = sit();
    click(at(4, 6));
    click(at(2, 6));
    click(at(2, 7), { shift: true });
    expect(order(3)).toEqual({ do: "move", via: [at(2, 6), at(2, 7)] });
    click(at(4, 4), { secondary: true });
    expect(order(3)).toEqual({ do: "move", via: [at(4, 4)] });
  });

  test("sent at an enemy, line units attack, guns fire or close in, and a Scout keeps out of it", () => {
    const { desk, click, order, id } = sit();
    desk.select([0, 1, 2, 3, 4].map(id));
    click(ENEMY);
    expect([0, 1, 2, 3].map(order)).toEqual([
      { do: "attackTile", tile: ENEMY },
      { do: "attackTile", tile: ENEMY },
      { do: "bombardUnit", target: id(5) },
      undefined,
    ]);
    expect(order(4).via[0] % 24).toBe(3);
  });

  test("the other attack and the other bombardment are given by aiming", () => {
    const { desk, click, order, id } = sit();
    for (const [n, aim] of [
      [0, "unit"],
      [2, "tile"],
    ]) {
      desk.select([id(n)]);
      desk.takeAim(aim);
      click(ENEMY);
    }
    expect([order(0), order(2)]).toEqual([
      { do: "attackUnit", target: id(5) },
      { do: "bombardTile", tile: ENEMY },
    ]);
  });

  test.each([
    [0, "obvious", at(2, 2), /mountain/],
    [0, "obvious", at(4, 8), /bridge or a ford/],
    [0, "unit", at(5, 5), /enemy that is in sight/],
    [4, "tile", ENEMY, /^Battery \d+ has a range of 3/],
  ])("a bad order is refused with its reason and changes nothing: %s %s %s", (n, aim, tile, reason) => {
    const { desk, click, id, saved } = sit();
    desk.select([id(n)]);
    desk.takeAim(aim);
    click(tile);
    expect(desk.notice.value).toMatch(reason);
    expect(saved).toEqual([]);
  });

  test("a group fills a tile to the stack limit, counting friends bound for it, and stays on its bank", () => {
    const units = Array.from({ length: 10 }, (_, x) => ["infantry", 0, x, 6]);
    const { desk, click, order, id } = sit({ rows: POSITION.rows, units });
    desk.select([id(9)]);
    click(at(4, 7));
    desk.select([0, 1, 2, 3, 4, 5, 6, 7, 8].map(id));
    click(at(4, 7));
    const ends = units.map(([, , x, y], n) => order(n)?.via[0] ?? at(x, y));
    expect(ends.filter((tile) => tile === at(4, 7))).toHaveLength(4);
    for (const end of ends) expect([at(3, 6), at(4, 6), at(5, 6), at(3, 7), at(4, 7), at(5, 7)]).toContain(end);
    for (const end of ends) expect(ends.filter((tile) => tile === end).length).toBeLessThanOrEqual(4);
  });

  test("undo and redo walk the drafts, and each is handed over to be saved", () => {
    const { desk, click, saved } = sit();
    click(at(4, 6));
    click(at(2, 6));
    desk.adopt("withdraw");
    for (const step of [undo, undo, undo, redo, redo, redo]) desk.turnTo(step);
    expect(saved.slice(2)).toEqual([saved[0], {}, saved[0], saved[1]]);
  });

  test("a Stance that is changed after an order to stay is the one that the unit ends in", () => {
    const { game, desk, id } = sit();
    desk.select([id(0)]);
    desk.standIn("entrench");
    desk.adopt("withdraw");
    game.play({}, [desk.draft.value]);
    expect(game.units[0].stance).toBe("withdraw");
  });

  test("a saved draft that no longer fits the view is dropped", () => {
    const { desk, id } = sit();
    desk.open(desk.view.value, { units: [{ unit: id(5), order: null }] });
    expect(desk.draft.value).toEqual({});
  });

  test("nothing changes while the desk is locked", () => {
    const { desk, click, saved } = sit();
    click(at(4, 6));
    desk.locked.value = true;
    click(at(2, 6));
    desk.standIn("hold");
    expect(saved).toEqual([]);
  });

  test("whatever is clicked, the draft is valid and the map can be drawn", () => {
    const tile = fc.tuple(fc.nat(7), fc.nat(8)).map(([x, y]) => at(x, y));
    const own = fc.constantFrom(...POSITION.units.map(([, , x, y]) => at(x, y)));
    const aim = fc.constantFrom(
      "move",
      "waypoint",
      "tile",
      "unit",
      "condition",
      { otherwise: "tile" },
      { otherwise: "unit" },
    );
    const guarded = {
      do: "stand",
      stance: "hold",
      alternative: { when: { is: "held", tile: 0 }, action: { do: "stand", stance: "hold" } },
    };
    const act = fc.oneof(
      fc.tuple(fc.oneof(tile, own), fc.boolean(), fc.boolean()).map(
        ([where, shift, secondary]) =>
          (desk) =>
            desk.pick(where, { shift, secondary }),
      ),
      own.map((where) => (desk) => desk.pick(where, { shift: true, secondary: false })),
      fc.oneof(tile, own).map((where) => (desk) => (desk.hover.value = where)),
      aim.map((each) => (desk) => desk.takeAim(each)),
      fc.constantFrom(...STANCES).map((stance) => (desk) => desk.adopt(stance)),
      fc.constantFrom(null, guarded).map((order) => (desk) => desk.tell({ order })),
      fc.constantFrom(undo, redo).map((step) => (desk) => desk.turnTo(step)),
    );
    const holds = (acts) => {
      const { desk } = sit();
      const outlook = outlookOf(desk);
      for (const each of acts) {
        each(desk);
        expect(validate(desk.view.value, JSON.parse(JSON.stringify(desk.draft.value))).reason).toBeUndefined();
        expect(outlook.scene.value.counters).toHaveLength(6);
      }
    };
    fc.assert(fc.property(fc.array(act, { minLength: 30, maxLength: 40 }), holds), { seed: 1, numRuns: 60 });
  });
});

test("hovering over an enemy previews the attack, with the friends that would support it", () => {
  const { desk, click, id } = sit();
  const { proposed, ordered, scene: shown } = outlookOf(desk);
  click(at(4, 4));
  desk.hover.value = ENEMY;
  expect(proposed.value.attack.low.supporters.map((unit) => unit.id)).toEqual([id(2)]);
  expect(shown.value.marks).toContainEqual({ kind: "supporter", tile: at(3, 5) });
  click(ENEMY);
  expect([proposed.value, ordered.value.target]).toEqual([undefined, ENEMY]);
});
