import { describe, expect, it } from "vitest";
import { groundOf } from "../model/ground.ts";
import { courseTo } from "./course.ts";
import { at, river, staff, times } from "./staff.fixture.ts";

const march = (x, y, followOn) => ({ is: "march", to: at(x, y), followOn });

describe("a Posture that cannot be carried out ends with its reason", () => {
  it.each([
    ["no route", { rows: river(10) }, []],
    ["no route", { rows: [...times(8, () => ""), `${".".repeat(15)}^`] }, []],
    ["no room", { rows: river(10, 8) }, times(4, () => ["militia", 0, 10, 8])],
    ["contact", { rows: river(10, 8) }, [["militia", 1, 10, 8]]],
  ])("%s", (setback, ground, others) => {
    const game = staff({ ...ground, units: [["armour", 0, 5, 8], ...others] });
    game.give({ 0: { posture: march(15, 8) } });
    game.wait(45);
    expect(game.told("failed")).toMatchObject([{ setback }]);
    expect([game.duty(0).posture, game.known(0, 0).route, game.isStill()]).toEqual([undefined, [], true]);
  });
});

describe("a route", () => {
  it("crosses the unexplored as open ground, and breaks ties on the lowest tile", () => {
    const game = staff({ rows: [...times(5, () => ""), "...^........mmmm"], units: [["infantry", 0, 2, 5]] });
    const route = courseTo(game.view, game.known(0, 0), at(18, 5));
    expect([route.length, route[0]]).toEqual([16, at(3, 4)]);
  });

  it("is kept until one of its next 2 tiles is invalid", () => {
    const game = staff({ units: [["infantry", 0, 2, 5]] });
    const unit = { ...game.known(0, 0), route: times(8, (n) => at(3 + n, 5)) };
    const keeps = (x) => {
      game.view.board.ground[at(x, 5)] = groundOf("lake");
      return courseTo(game.view, unit, at(10, 5)) === unit.route;
    };
    expect([keeps(5), keeps(4)]).toEqual([true, false]);
  });
});
