import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { breakChance, resolveOf, shareOf } from "../model/clash.ts";
import { asItIs, oddsOf, possibleSupporters } from "../model/odds.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { retreatTiles } from "../model/retreat.ts";
import { canAttack, UNIT_KINDS, UNITS } from "../model/table.ts";
import { predict } from "../view/predictor.ts";
import { previewAttack } from "../view/preview.ts";
import { clash } from "./assault.ts";
import { glimpse } from "./glimpse.ts";
import { at, scene } from "./scene.fixture.ts";
import { copy, knownAs } from "./world.ts";

const TARGET = at(5, 5);
const attack = { do: "attackTile", tile: TARGET };
const weak = { strength: 60, disorder: 100 };
const trueOdds = ({ board }, attacker) =>
  oddsOf(board, attacker, TARGET, possibleSupporters(board, attacker, TARGET), asItIs);
const oddsIn = (position) => {
  const { world, units } = scene(position);
  return trueOdds(world, units[0]);
};

describe("the figures of the Clash", () => {
  const duel = [
    ["infantry", 0, 4, 5],
    ["infantry", 1, 5, 5],
  ];

  test("an even fight costs each side 15 to 20 and breaks nobody", () => {
    const losses = new Set();
    for (let dice = 0; dice < 60; dice++) {
      const game = scene({ units: duel }, `even-${dice}`);
      game.play({ 0: attack });
      const [{ attacker, defender, result }] = game.events(0, "clash");
      expect(result).toBe("held");
      losses.add(attacker.loss).add(defender.loss);
      expect(game.units[1]).toMatchObject({ strength: 100 - defender.loss + 4, disorder: 0 });
    }
    expect([...losses].sort()).toEqual([15, 16, 17, 18, 19, 20]);
  });

  test("three supporters give 335 per mille, and a fourth adds nothing", () => {
    const friends = [
      ["infantry", 0, 4, 4],
      ["militia", 0, 5, 4],
      ["infantry", 0, 4, 6],
      ["infantry", 0, 4, 5],
    ];
    expect(oddsIn({ units: [...duel, ...friends] })).toMatchObject({
      attack: 500,
      support: 600,
      defence: 500,
      chance: 335,
    });
  });

  test("dug-in Infantry cannot be broken by a lone attack until three Batteries have shelled it", () => {
    const dugIn = ["infantry", 1, 5, 5, { works: 2, stance: "entrench" }];
    expect(oddsIn({ units: [duel[0], dugIn] }).chance).toBe(0);
    for (let dice = 0; dice < 20; dice++) {
      const game = scene({ units: [duel[0], dugIn, ...[4, 5, 6].map((y) => ["battery", 0, 2, y])] }, `guns-${dice}`);
      const shell = { do: "bombardTile", tile: TARGET };
      game.play({ 2: shell, 3: shell, 4: shell });
      const { pLow, pHigh } = predict(game.views[0], game.known(0, 0), TARGET, []);
      expect(pLow).toBe(pHigh);
      expect(pLow).toBeGreaterThanOrEqual(490);
      expect(pLow).toBeLessThanOrEqual(706);
    }
  });

  test("one Battery achieves nothing against a city, and three do", () => {
    const shelled = (guns) => {
      const batteries = guns.map((y) => ["battery", 0, 3, y]);
      const game = scene({ cities: [[1, 5, 5]], units: [duel[1], ...batteries] });
      game.play(Object.fromEntries(guns.map((_, n) => [n + 1, { do: "bombardUnit", target: game.known(0, 0).id }])));
      return game.units[0];
    };
    expect(shelled([5])).toMatchObject({ strength: 100, disorder: 0 });
    expect(shelled([4, 5, 6]).disorder).toBeGreaterThan(25);
  });

  test("cover, works and stackmates add to the defence, but Scouts do not", () => {
    const rows = ["", "", "", "", "", ".....f"];
    const stack = [
      ["infantry", 1, 5, 5, { works: 1 }],
      ["militia", 1, 5, 5],
      ["scout", 1, 5, 5],
    ];
    expect(oddsIn({ rows, units: [duel[0], ...stack] }).defence).toBe(500 * 1.6 + 100);
  });

  test("Armour attacks forest at half, gets no cover, and is met by the Anti-tank", () => {
    const rows = ["", "", "", "", "", ".....f"];
    const odds = oddsIn({ rows, units: [["armour", 0, 4, 5], duel[1], ["antitank", 1, 5, 5]] });
    expect(odds).toMatchObject({ attack: 700, defence: 2400 * 1.4 + 100, defender: { type: { kind: "antitank" } } });
    expect(oddsIn({ rows, units: [duel[0], ["armour", 1, 5, 5]] })).toMatchObject({ attack: 300, defence: 1000 });
  });

  test("a target at 0.4 of its defence with 300 less resolve breaks 799 times in 1000", () => {
    expect(
      breakChance(shareOf(500, 200), resolveOf({ strength: 100, disorder: 0, works: 0, unsupplied: 0 }) - 300),
    ).toBe(799);
  });
});

describe("the predictor", () => {
  const fitness = fc.record({ strength: fc.integer({ min: 1, max: 100 }), disorder: fc.nat(100), works: fc.nat(2) });
  const unit = fc.tuple(fc.constantFrom(...UNIT_KINDS), fitness);
  const fights = fc
    .record({
      ground: fc.constantFrom(..."..fhm"),
      attacker: fc.tuple(fc.constantFrom(...UNIT_KINDS.filter((kind) => canAttack(UNITS[kind]))), fitness),
      stack: fc.array(unit, { minLength: 1, maxLength: 4 }),
      friends: fc.array(unit, { maxLength: 5 }),
    })
    .map(({ ground, attacker, stack, friends }) => ({
      rows: ["", "", "", "", "", `.....${ground}`],
      units: [
        [attacker[0], 0, 4, 5, attacker[1]],
        ...stack.map(([kind, fit]) => [kind, 1, 5, 5, fit]),
        ...friends.map(([kind, fit], n) => [kind, 0, 2 + n, 4, fit]),
      ],
    }));

  test("counts exactly the draws that break the target, and the preview brackets every loss", () => {
    const chances = new Set();
    const inDoubt = fights.filter((position) => oddsIn(position).chance % 1000 !== 0);
    const exact = fc.property(fc.oneof(fights, inDoubt), (position) => {
      const { world, units } = scene(position);
      const staff = world.staffs[0];
      for (const enemy of units.filter(({ owner }) => owner === 1)) {
        knownAs(staff, enemy).clashed = 0;
        glimpse(staff, enemy);
      }
      const preview = previewAttack(staff.view, knownAs(staff, units[0]), TARGET);
      let broke = 0;
      const strays = [];
      for (let r = 0; r < 1000; r++) {
        const twin = copy(world);
        const attacker = twin.board.units[units[0].id];
        const odds = trueOdds(twin, attacker);
        const strengths = { attacker: attacker.strength, defender: odds.defender.strength };
        clash(twin, attacker, odds, r);
        const event = twin.staffs[0].news.events.find(({ type }) => type === "clash");
        if (event.result === "broke") broke++;
        for (const [who, had] of Object.entries(strengths)) {
          const [least, most] = preview[`${who}Loss`];
          if (event[who].loss < Math.min(least, had) || event[who].loss > most) strays.push([who, r]);
        }
      }
      expect([preview.pLow, preview.pHigh, strays]).toEqual([broke, broke, []]);
      chances.add(broke);
    });
    fc.assert(exact, { seed: 2, numRuns: 40 });
    expect(chances.size).toBeGreaterThan(8);
  }, 120_000);

  test("never promises more with pLow than the truth gives against a lone contact", () => {
    const cautious = fc.property(fights, (position) => {
      const units = position.units.filter(([, seat], n) => seat === 0 || n === 1);
      const game = scene({ ...position, units });
      const { pLow, pHigh } = predict(game.views[0], game.known(0, 0), TARGET);
      expect(pLow).toBeLessThanOrEqual(Math.min(pHigh, trueOdds(game.world, game.units[0]).chance));
    });
    fc.assert(cautious, { seed: 3, numRuns: 200 });
  });

  test("takes a contact as typical once it has been in sight for three turns", () => {
    const game = scene({
      cities: [
        [0, 1, 5],
        [1, 7, 5],
      ],
      units: [
        ["armour", 0, 3, 5],
        ["infantry", 1, 5, 5],
      ],
    });
    const gaps = [];
    for (let turn = 0; turn < 4; turn++) {
      const { pLow, pHigh } = predict(game.views[0], game.known(0, 0), TARGET);
      gaps.push(pHigh > pLow);
      game.play();
    }
    expect(gaps).toEqual([true, true, true, false]);
  });
});

describe("support", () => {
  test("is given once a turn, by a friend that keeps its activation", () => {
    const game = scene({
      units: [
        ["armour", 0, 4, 5],
        ["armour", 0, 4, 5],
        ["infantry", 0, 4, 4],
        ["antitank", 1, 5, 5],
      ],
    });
    game.play({ 0: attack, 1: attack, 2: attack });
    const ids = [0, 1, 2].map((n) => game.known(0, n)?.id);
    expect(game.events(0, "clash").map(({ supporters }) => supporters)).toEqual([[ids[1], ids[2]], [], []]);
  });

  test("comes from a Battery at range 3, unseen by the defender, and not from range 4", () => {
    const game = scene({
      units: [
        ["infantry", 0, 4, 5],
        ["infantry", 1, 5, 5],
        ["battery", 0, 2, 5],
        ["battery", 0, 1, 5],
      ],
    });
    game.play({ 0: attack });
    expect(game.events(0, "clash")[0].supporters).toEqual([game.known(0, 2).id]);
    expect(game.events(1, "clash")[0].supporters).toEqual([]);
  });

  test("is left out of the preview for a friend that will have marched off first", () => {
    const game = scene({
      units: [
        ["infantry", 0, 4, 5],
        ["infantry", 1, 5, 5],
        ["armour", 0, 4, 4],
      ],
    });
    const supporters = (order) =>
      previewAttack(game.views[0], game.known(0, 0), TARGET, () => order).low.supporters.length;
    expect([supporters(null), supporters({ do: "move", via: [0] })]).toEqual([1, 0]);
  });
});

describe("a broken stack", () => {
  const broken = [
    ["armour", 0, 4, 5],
    ["infantry", 1, 5, 5, weak],
    ["militia", 1, 5, 5, weak],
  ];

  test("retreats whole to the previewed tile, loses its orders, and is followed up", () => {
    const game = scene({ units: [["armour", 0, 2, 5], ...broken.slice(1), ["scout", 0, 1, 5]] });
    const { retreat } = previewAttack(game.views[0], game.known(0, 0), TARGET);
    game.play({ 0: attack, 2: { do: "move", via: [at(9, 9)] } });
    expect(game.units.slice(0, 3).map(({ tile }) => tile)).toEqual([TARGET, retreat, retreat]);
    expect(retreat).toBe(at(6, 4));
    expect(game.events(1, "failed")).toMatchObject([{ setback: "broken" }]);
  });

  test("is not followed up by an attack on the unit", () => {
    const game = scene({ units: broken });
    game.play({ 0: { do: "attackUnit", target: game.known(0, 1).id } });
    expect([game.units[0].tile, game.stack(5, 5)]).toEqual([at(4, 5), []]);
  });

  test("is destroyed whole when zones close every exit", () => {
    const game = scene({ units: [...broken, ["militia", 0, 6, 5]] });
    expect(previewAttack(game.views[0], game.known(0, 0), TARGET).retreat).toBeUndefined();
    game.play({ 0: attack });
    expect(game.events(1, "destroyed").map(({ fate }) => fate)).toEqual(["no retreat", "no retreat"]);
  });

  test("may fall back into a zone where a friend stands, if there is room", () => {
    const exits = (friends) => {
      const units = [...broken, ["militia", 0, 6, 5], ...Array(friends).fill(["militia", 1, 6, 6])];
      return retreatTiles(scene({ units }).world.board, TARGET);
    };
    expect([exits(2), exits(3)]).toEqual([[at(6, 6)], []]);
  });

  test("is not hemmed in by a Scout, which has no zone", () => {
    expect(retreatTiles(scene({ units: [...broken, ["scout", 0, 6, 5]] }).world.board, TARGET)).toEqual([
      at(6, 4),
      at(6, 6),
    ]);
  });

  test("surrenders its city if it is neutral", () => {
    const game = scene({ cities: [[NEUTRAL, 5, 5]], units: [broken[0], ["militia", NEUTRAL, 5, 5, weak]] });
    game.play({ 0: attack });
    expect(game.events(0, "destroyed")).toMatchObject([{ fate: "surrendered" }]);
    expect(game.world.board.cities.get(TARGET).owner).toBe(0);
  });
});

describe("withdrawing", () => {
  const pair = [
    ["infantry", 0, 4, 5],
    ["scout", 1, 5, 5, { stance: "withdraw" }],
  ];

  test("skips the draw, for floor(1000 / toughness) strength and 15 disorder", () => {
    const game = scene({ units: pair });
    game.play({ 0: attack });
    expect(game.events(0, "clash")).toMatchObject([
      { result: "withdrew", attacker: { loss: 0 }, defender: { loss: 16 } },
    ]);
    expect(game.units[1]).toMatchObject({ tile: at(6, 4), strength: 100 - 16 + 4, disorder: 15 - 10 });
  });

  test("gives way to a fight when there is no exit", () => {
    const game = scene({ units: [...pair, ["militia", 0, 6, 5]] });
    game.play({ 0: attack });
    expect(game.events(0, "clash")[0].attacker.loss).toBeGreaterThan(0);
  });
});
