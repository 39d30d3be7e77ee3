import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { activationOrder, initiativeOf } from "../model/initiative.ts";
import { reach } from "../model/movement.ts";
import { findRoute } from "../model/route.ts";
import { at, scene } from "./scene.fixture.ts";

const move = (...via) => ({ do: "move", via });
const sequence = ({ world, units }, turn) =>
  activationOrder(world.board, turn, () => false).map((unit) => units.indexOf(unit));

describe("Initiative", () => {
  test("runs recon 60, armour 48, infantry 36, guns 24", () => {
    const game = scene({ units: ["battery", "infantry", "scout", "armour"].map((kind) => [kind, 0, 1, 1]) });
    expect(game.units.map((unit) => initiativeOf(game.world.board, unit, 1, false))).toEqual([24, 36, 60, 48]);
    expect(sequence(game, 1)).toEqual([2, 3, 1, 0]);
  });

  test("adds 8 on the March, except in an enemy's zone", () => {
    const { world, units } = scene({
      units: [
        ["scout", 0, 1, 1],
        ["scout", 0, 5, 5],
        ["militia", 1, 6, 5],
      ],
    });
    expect(units.slice(0, 2).map((unit) => initiativeOf(world.board, unit, 1, true))).toEqual([68, 60]);
  });

  test("gives no March bonus to a move that may turn into an attack", () => {
    const first = (action) => {
      const game = scene({
        units: [
          ["infantry", 0, 3, 5],
          ["infantry", 1, 9, 5],
          ["scout", 0, 6, 1],
        ],
      });
      const order = { ...move(at(2, 5)), alternative: { when: { is: "weak", below: 0 }, action } };
      game.play({ 0: order, 1: move(at(8, 5)) });
      return game.events(0, "moved")[0].unit === game.known(0, 0).id;
    };
    expect(
      [
        { do: "stand", stance: "hold" },
        { do: "attackTile", tile: at(4, 5) },
      ].map(first),
    ).toEqual([true, false]);
  });

  test("is lower for a new unit's first four turns", () => {
    const { world, units } = scene({ units: [["infantry", 0, 1, 1]] });
    units[0].fielded = 3;
    expect([3, 4, 5, 6, 7, 8].map((turn) => initiativeOf(world.board, units[0], turn, false))).toEqual([
      20, 24, 28, 32, 36, 36,
    ]);
  });

  const lines = [0, 1].flatMap((seat) => [4, 5, 6].map((x) => ["infantry", seat, x, 5 + seat]));

  test("alternates tied units between seats, with each seat leading in turn", () => {
    const game = scene({ units: lines });
    const seats = (turn) =>
      sequence(game, turn)
        .map((n) => game.units[n].owner)
        .join("");
    expect([seats(1), seats(2)]).toEqual(["101010", "010101"]);
  });

  test("does not let unseen units move the seen ones in the order", () => {
    const seen = [...lines, ["infantry", 0, 12, 1], ["scout", 0, 12, 2], ["infantry", 1, 15, 3]];
    const unseen = [
      ["infantry", 1, 22, 0],
      ["infantry", 1, 22, 12],
    ];
    for (const turn of [1, 2]) {
      expect(sequence(scene({ units: [...seen, ...unseen] }), turn).filter((n) => n < seen.length)).toEqual(
        sequence(scene({ units: seen }), turn),
      );
    }
  });

  test("nor an unseen front between two other sides", () => {
    const front = (x, y) => [1, 2].map((seat) => ["infantry", seat, x + seat, y]);
    const seen = [...lines, ["scout", 0, 12, 8], ...front(14, 8)];
    for (const turn of [1, 2]) {
      const orderOf = (units) => sequence(scene({ units, sides: [0, 1, 2] }), turn).filter((n) => n < seen.length);
      expect(orderOf([...seen, ...front(20, 0), ...front(20, 14)])).toEqual(orderOf(seen));
    }
  });
});

describe("a move", () => {
  test("covers the unit's Move on open ground, more on a road and less in forest, and goes on next turn", () => {
    const rows = [".......", "^^^^^^^", "=======", "^^^^^^^", "fffffff", "^^^^^^^"];
    const game = scene({
      rows,
      units: [
        ["scout", 0, 0, 0],
        ["infantry", 0, 0, 2],
        ["militia", 0, 0, 4],
        ["scout", 0, 0, 4],
      ],
    });
    game.play({ 0: move(at(6, 0)), 1: move(at(6, 2)), 2: move(at(6, 4)), 3: move(at(6, 4)) });
    expect(game.units.map(({ tile }) => tile)).toEqual([at(5, 0), at(3, 2), at(1, 4), at(3, 4)]);
    game.play();
    expect([game.units[1].tile, game.known(0, 1).order]).toEqual([at(6, 2), null]);
  });

  test("passes through its waypoints in turn", () => {
    const game = scene({ units: [["scout", 0, 1, 1]] });
    game.play({ 0: move(at(3, 1), at(3, 3), at(0, 3)) });
    expect(game.events(0, "moved")[0].path).toEqual([at(1, 1), at(2, 1), at(3, 1), at(3, 2), at(3, 3), at(2, 3)]);
    expect(game.known(0, 0).order).toEqual(move(at(0, 3)));
  });

  test("finds the ford of a river that it did not know about", () => {
    const rows = Array.from({ length: 20 }, (_, y) => (y === 9 ? "......o" : "......~"));
    const game = scene({ rows, units: [["armour", 0, 1, 2]] });
    game.play({ 0: move(at(10, 2)) });
    const trodden = [];
    while (game.known(0, 0).order) {
      game.play();
      trodden.push(...game.events(0, "moved").flatMap(({ path }) => path));
    }
    expect([game.units[0].tile, trodden.includes(at(6, 9))]).toEqual([at(10, 2), true]);
  });

  test("fails once the seat knows that there is no way", () => {
    const game = scene({ rows: ["..^", "..^", "^^^"], units: [["infantry", 0, 0, 0]] });
    game.play({ 0: move(at(9, 9)) });
    expect(game.events(0, "failed")).toMatchObject([{ setback: "no route" }]);
  });

  const ambush = (stance) =>
    scene({
      units: [
        ["armour", 0, 0, 5, { stance }],
        ["militia", 1, 3, 6, { stance: "advance" }],
      ],
    });

  test("halts in an enemy's zone and falls back on the Stance", () => {
    const game = ambush("hold");
    game.play({ 0: move(at(9, 5)) });
    expect([game.units[0].tile, game.known(0, 0).order]).toEqual([at(2, 5), null]);
    expect(game.events(0, "failed")).toMatchObject([{ setback: "contact" }]);
  });

  test("presses on next turn in Advance", () => {
    const game = ambush("advance");
    for (let turn = 0; turn < 4; turn++) game.play(turn === 0 ? { 0: move(at(9, 5)) } : {});
    expect(game.units[0].tile).toBe(at(9, 5));
  });

  test("stops short of a full stack, and waits if that is about to leave", () => {
    const units = [["armour", 0, 0, 0], ...Array(4).fill(["militia", 0, 1, 0])];
    const [stuck, queueing] = [scene({ units }), scene({ units })];
    stuck.play({ 0: move(at(1, 0)) });
    expect(stuck.events(0, "failed")).toMatchObject([{ setback: "no room" }]);
    queueing.play({ 0: move(at(1, 0)), 1: move(at(2, 0)) });
    queueing.play();
    expect(queueing.units[0].tile).toBe(at(1, 0));
  });

  test("arrives, along the arrow shown, on exactly the tiles that the reach outline shows", () => {
    const row = fc.string({ unit: fc.constantFrom(..."...fhm^=="), minLength: 9, maxLength: 9 });
    const agree = fc.property(
      fc.array(row, { minLength: 9, maxLength: 9 }),
      fc.constantFrom("infantry", "armour"),
      (ground, kind) => {
        const rows = ground.map((line, y) =>
          y === 4 ? `${line.slice(0, 3)}...${line.slice(6)}` : y === 2 ? `${line.slice(0, 6)}.${line.slice(7)}` : line,
        );
        const units = [
          [kind, 0, 4, 4],
          ["scout", 0, 4, 4],
          ...Array(4).fill(["militia", 0, 3, 4]),
          ["militia", 1, 6, 2, { stance: "advance" }],
        ];
        const { views, known } = scene({ rows, units });
        const outline = reach(views[0].board, known(0, 0));
        for (let goal = 0; goal < at(0, 9); goal++) {
          const arrow = findRoute(views[0].board, known(0, 0), at(4, 4), goal);
          if (!arrow?.length || [...arrow].some((tile) => views[0].watchers[tile] === 0)) continue;
          const game = scene({ rows, units });
          game.play({ 0: move(goal) });
          expect(game.units[0].tile === goal).toBe(outline.has(goal));
          if (outline.has(goal)) expect(game.events(0, "moved").flatMap(({ path }) => path.slice(1))).toEqual(arrow);
        }
      },
    );
    fc.assert(agree, { seed: 4, numRuns: 12 });
  }, 60_000);
});

describe("Stances", () => {
  const approachOf = (stance, kind = "infantry") => {
    const game = scene({
      units: [
        ["armour", 0, 3, 5],
        ["infantry", 0, 3, 5],
        [kind, 1, 5, 5, { stance }],
      ],
    });
    game.play({ 0: move(at(4, 5)), 1: move(at(4, 5)) });
    return game;
  };

  test("Hold and Entrench react once; Advance, Withdraw, Scouts and Batteries never do", () => {
    const games = [
      ...["hold", "entrench", "advance", "withdraw"].map((stance) => approachOf(stance)),
      approachOf("hold", "scout"),
      approachOf("hold", "battery"),
    ];
    expect(games.map((game) => game.events(0, "reaction").length)).toEqual([1, 1, 0, 0, 0, 0]);
  });

  test("a reaction hurts only the unit that came near", () => {
    const game = scene({
      units: [
        ["infantry", 0, 3, 5],
        ["infantry", 1, 5, 5],
      ],
    });
    game.play({ 0: move(at(4, 5)) });
    expect([game.units[0].strength < 100, game.units[1].strength]).toEqual([true, 100]);
  });

  test("Entrench digs to level 2, and moving leaves the works behind", () => {
    const game = scene({ units: [["infantry", 0, 3, 5]] });
    const works = [{ do: "stand", stance: "entrench" }, undefined, undefined, move(at(4, 5)), undefined].map(
      (order) => {
        game.play(order ? { 0: order } : {});
        return game.units[0].works;
      },
    );
    expect(works).toEqual([1, 2, 2, 0, 1]);
  });
});

describe("an order is judged when the unit acts", () => {
  const entrench = { do: "stand", stance: "entrench" };

  test("if the ford is held, entrench here", () => {
    const ford = at(5, 5);
    const order = { ...move(ford), alternative: { when: { is: "held", tile: ford }, action: entrench } };
    const [raced, clear] = [0, 1].map(() =>
      scene({
        units: [
          ["infantry", 0, 3, 5],
          ["scout", 1, 9, 5],
        ],
      }),
    );
    raced.play({ 0: order, 1: move(ford) });
    clear.play({ 0: order });
    expect(raced.units[0]).toMatchObject({ tile: at(3, 5), stance: "entrench", works: 1 });
    expect(raced.events(0, "diverted")).toHaveLength(1);
    expect(clear.units[0]).toMatchObject({ tile: ford, stance: "hold" });
  });

  test.each([
    [{ is: "held", tile: at(5, 5) }, true],
    [{ is: "held", tile: at(9, 5) }, false],
    [{ is: "clear", tile: at(9, 5) }, true],
    [{ is: "clear", tile: at(5, 5) }, false],
    [{ is: "friendly", tile: at(3, 5) }, true],
    [{ is: "friendly", tile: at(5, 5) }, false],
    [{ is: "threatened", within: 2 }, true],
    [{ is: "threatened", within: 1 }, false],
    [{ is: "weak", below: 81 }, true],
    [{ is: "weak", below: 80 }, false],
    [{ is: "unlikely", below: 1 }, true],
    [{ is: "unlikely", below: 0 }, false],
    [{ is: "outmatched", below: 364 }, true],
    [{ is: "outmatched", below: 363 }, false],
  ])("%j is %s, by what the seat sees", (when, holds) => {
    const game = scene({
      units: [
        ["infantry", 0, 3, 5, { strength: 80 }],
        ["infantry", 1, 5, 5],
        ["infantry", 1, 9, 5],
      ],
    });
    game.play({ 0: { do: "attackTile", tile: at(5, 5), alternative: { when, action: entrench } } });
    expect([game.events(0, "diverted").length, game.events(0, "clash").length]).toEqual(holds ? [1, 0] : [0, 1]);
  });

  const chase = (order, to) => {
    const game = scene({
      units: [
        ["infantry", 0, 3, 5],
        ["scout", 1, 5, 5],
        ["scout", 0, 2, 5],
      ],
    });
    game.play({ 0: order(game.known(0, 1).id), 1: move(to) });
    return game;
  };

  test("an attack on a tile enters it if the enemy has gone", () => {
    expect(chase(() => ({ do: "attackTile", tile: at(5, 5) }), at(9, 5)).units[0].tile).toBe(at(5, 5));
  });

  test("an attack on a unit pursues it while it is in sight and reach", () => {
    const pursue = (target) => ({ do: "attackUnit", target });
    expect(chase(pursue, at(5, 3)).events(0, "clash")).toMatchObject([{ defender: { tile: at(5, 3) } }]);
    expect(chase(pursue, at(6, 5)).events(0, "failed")).toMatchObject([{ setback: "out of reach", tile: at(3, 5) }]);
    expect(chase(pursue, at(9, 5)).events(0, "failed")).toMatchObject([{ setback: "target lost" }]);
  });

  test("bombarding a unit tracks it until it is out of range", () => {
    const game = scene({
      units: [
        ["battery", 0, 3, 5],
        ["militia", 1, 5, 5],
        ["scout", 0, 3, 5],
      ],
    });
    game.play({ 0: { do: "bombardUnit", target: game.known(0, 1).id }, 1: move(at(9, 5)) });
    expect(game.events(0, "bombardment")).toMatchObject([{ tile: at(6, 5) }]);
    game.play();
    expect(game.events(0, "failed")).toMatchObject([{ setback: "out of range" }]);
  });

  test("bombarding a tile holds fire while friends are on it", () => {
    const game = scene({
      units: [
        ["battery", 0, 3, 5],
        ["infantry", 0, 4, 5],
      ],
    });
    game.play({ 0: { do: "bombardTile", tile: at(5, 5) }, 1: move(at(5, 5)) });
    expect([game.events(0, "bombardment").length, game.units[1].disorder]).toEqual([0, 0]);
    game.play({ 1: move(at(4, 5)) });
    expect(game.events(0, "bombardment")).toHaveLength(1);
  });
});
