import { describe, expect, test } from "vitest";
import { makeDraw, saltFromText } from "../../../core/index.ts";
import { doctrine } from "../ai/doctrine.ts";
import { cascade } from "../game.ts";
import { unitsOf } from "../model/board.ts";
import { UNEXPLORED } from "../model/ground.ts";
import { describeAll } from "../view/update.ts";
import { copyView, inSight, ownUnits } from "../view/view.ts";
import { Front } from "./imagine/front.ts";
import { drawPicture } from "./imagine/picture.ts";
import { imagine } from "./imagine.ts";
import { save } from "./save.ts";
import { at, scene } from "./scene.fixture.ts";
import { standings } from "./tracks.ts";
import { playOrders } from "./turn.ts";
import { brief } from "./upkeep.ts";

const draw = makeDraw(saltFromText("mind"));
const facts = ({ tile, strength, disorder, works, stance }) => ({ tile, strength, disorder, works, stance });

/** Seat 0's view and orders every few turns of a game between doctrines. */
function positions(setup, turns) {
  const world = cascade.start(cascade.parseSetup(setup).value, saltFromText("dice"));
  const agents = world.staffs.map((_, seat) =>
    doctrine.create({ seat, salt: saltFromText(`${seat}`), parameters: doctrine.parameters }),
  );
  const found = [];
  while (world.turn <= turns && !world.outcome) {
    const orders = agents.map((agent, seat) => {
      agent.observe(JSON.parse(JSON.stringify(cascade.report(world, seat))));
      return agent.decide({ limit: doctrine.budget ?? 1e6, spent: 0 });
    });
    if (world.turn % 4 === 1) found.push({ view: copyView(world.staffs[0].view), orders: orders[0] });
    cascade.resolve(world, orders);
  }
  return found;
}

describe.each([
  ["a battle", { seed: "imagine", map: "battle" }, 21],
  ["a game of teams", { seed: "imagine", map: "standard", sides: [0, 0, 1, 1] }, 13],
])("in %s", (_, setup, turns) => {
  const played = positions(setup, turns);

  test("an imagined world agrees with the view and the scores, and a fresh look changes nothing", () => {
    for (const { view } of played) {
      const world = imagine(view, draw);
      expect(world.board.ground.includes(UNEXPLORED)).toBe(false);
      expect(standings(world)).toEqual(view.scores.map(({ standing }) => standing));
      brief(world);
      expect(cascade.report(world, 0)).toEqual(describeAll(view));
      for (const staff of world.staffs) {
        expect(cascade.absorb(undefined, describeAll(staff.view)).watchers.join()).toBe(staff.view.watchers.join());
        if (staff.view.seat === 0) continue;
        const visible = unitsOf(world.board).filter(({ tile }) => inSight(staff.view, tile));
        expect(unitsOf(staff.view.board).map(({ id, tile }) => [id, tile])).toEqual(
          visible.map(({ id, tile }) => [id, tile]),
        );
      }
    }
  });

  test("a front is put back exactly, whatever was played on it", () => {
    for (const { view, orders } of played) {
      const picture = drawPicture(view, draw);
      const front = new Front(picture, {
        units: picture.figures.map(({ id }) => id).filter((id) => id % 5),
        supply: true,
      });
      const layers = () =>
        [front.world, ...front.world.staffs.map((staff) => staff.view)].map(({ board, watchers }) =>
          [board.first, board.count, board.holder, board.control, board.guns, watchers].join(),
        );
      const state = () => JSON.stringify([save(front.world), layers()]);
      const rollOut = () => {
        for (const given of [[front.localise(orders)], [], []]) front.play(given);
        return state();
      };
      const [start, end] = [state(), rollOut()];
      expect(end === start).toBe(false);
      front.reset();
      expect(state() === start).toBe(true);
      expect(rollOut() === end).toBe(true);
    }
  });
});

describe("a skirmish, with another far away", () => {
  const game = scene({
    units: [
      ["infantry", 0, 20, 2],
      ["infantry", 1, 21, 2],
      ["armour", 0, 3, 3],
      ["infantry", 0, 3, 4],
      ["battery", 0, 2, 3],
      ["infantry", 1, 4, 3, { strength: 50 }],
      ["flak", 0, 1, 1],
      ["armour", 1, 12, 12],
    ],
  });
  const [view] = game.views;
  const id = (n) => game.known(0, n).id;
  const orders = {
    units: [
      { unit: id(0), order: { do: "attackUnit", target: id(1) } },
      { unit: id(2), order: { do: "attackUnit", target: id(5) } },
      { unit: id(3), order: { do: "move", via: [at(3, 9)] } },
      { unit: id(4), order: { do: "bombardUnit", target: id(5) } },
      { unit: id(6), posture: { is: "escort", unit: id(3) } },
    ],
  };
  const near = [2, 3, 4, 5, 6].map(id);

  test("what is hidden comes from the guess, never from the truth", () => {
    const enemies = (guess) =>
      unitsOf(imagine(view, draw, guess).board).filter((unit) => unit.owner === 1 && !inSight(view, unit.tile));
    expect(enemies().map(({ type }) => type.kind)).toEqual(["militia"]);
    const crowd = Array(6).fill({ kind: "armour", owner: 1, tile: at(10, 10), strength: 40 });
    const placed = enemies({ units: [...crowd, { kind: "scout", owner: 1, tile: at(3, 3) }] });
    expect(placed.map(({ type, strength }) => `${type.kind} ${strength}`)).toEqual([
      ...Array(6).fill("armour 40"),
      "scout 100",
    ]);
    expect(placed.filter(({ tile }) => tile === at(10, 10))).toHaveLength(4);
    expect(() => enemies({ units: [{ kind: "scout", owner: 0, tile: 0 }] })).toThrow("no hidden unit");
  });

  test("a guessed contact is recognised when it comes back into sight", () => {
    const chase = scene({
      units: [
        ["infantry", 0, 3, 3],
        ["armour", 1, 5, 3],
      ],
    });
    const contact = chase.known(0, 1).id;
    chase.play({ 1: { do: "move", via: [at(9, 3)] } });
    const world = imagine(chase.views[0], draw, { units: [{ id: contact, kind: "armour", owner: 1, tile: at(3, 7) }] });
    playOrders(world, [{}, { units: [{ unit: contact, order: { do: "move", via: [at(3, 5)] } }] }]);
    expect(world.staffs[0].news.events).toContainEqual({ type: "sighted", unit: contact, tile: at(3, 5) });
  });

  test("a front plays as the whole world does, and its luck can be changed", () => {
    const whole = imagine(view, draw);
    const front = new Front(drawPicture(view, draw), {
      units: near.slice(0, 3),
      tiles: [at(4, 3), at(1, 1)],
      supply: true,
    });
    const outcome = (unitOf) => near.map((each) => unitOf(each) && facts(unitOf(each)));
    expect(front.figures.map((figure) => figure.id)).toEqual(near.toSorted((a, b) => a - b));
    for (const given of [orders, {}]) {
      cascade.resolve(whole, [given]);
      front.play([front.localise(given)]);
      expect(outcome((each) => front.unit(each))).toEqual(outcome((each) => whole.board.units[each]));
    }
    const losses = [1, 2, 3, 4, 5, 6].map((luck) => {
      front.reset(luck);
      front.play([front.localise(orders)]);
      return front.unit(id(5))?.strength;
    });
    expect(new Set(losses).size).toBeGreaterThan(1);
    expect(ownUnits(view).every(({ order }) => order === null)).toBe(true);
  });

  test("choices lead with a good attack, and the evaluation sees what it gains", () => {
    const labels = [];
    let soFar = {};
    for (let next = cascade.choices(view); next.length > 0; next = cascade.choices(view, soFar)) {
      labels.push(next[0].label);
      soFar = next[0].orders;
    }
    expect(labels).toEqual(expect.arrayContaining([`Armour ${id(2)} attacks 4,3`, `Battery ${id(4)} fires on 4,3`]));
    const [fought, passed] = [soFar, undefined].map((given) => {
      const world = imagine(view, draw);
      cascade.resolve(world, [given]);
      return cascade.evaluate(world, 0);
    });
    expect(fought).toBeGreaterThan(passed);
  });
});
