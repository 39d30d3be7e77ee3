import { expect, test } from "vitest";
import { passes } from "../../../../lab/probes/figure.ts";
import { many } from "../../ai/drill.fixture.ts";
import { at, scene } from "../../rules/scene.fixture.ts";
import { scorecard } from "../../view/scorecard.ts";
import { tripwires } from "./index.ts";

/** Plays a position, with each turn's orders by the units' places in it, and returns both seats' streams. */
function play(position, turns, orders = (_game, _turn) => ({})) {
  const game = scene(position);
  const updates = () => [0, 1].map((seat) => JSON.stringify(game.update(seat)));
  const steps = [{ updates: updates() }];
  for (let turn = 0; turn < turns; turn++) {
    game.play(orders(game, turn));
    steps.push({ updates: updates() });
  }
  return steps;
}

function read(name, steps, seat = 0) {
  const { sum, cases } = tripwires[name].read({ steps, seats: [seat] });
  return { cases, quiet: passes({ value: sum / cases, count: cases, limit: tripwires[name].limit }) };
}

const attack = (x, y) => ({ do: "attackTile", tile: at(x, y) });
const kill = (victim, x, y) =>
  play(
    {
      units: [
        ["armour", 0, x + 1, y + 1],
        ["infantry", 1, x, y, victim],
      ],
    },
    1,
    () => ({ 0: attack(x, y) }),
  );

test("a unit that is trapped counts against its owner and for its killer, and one that is worn away the reverse", () => {
  const trapped = kill({ disorder: 100 }, 0, 0);
  expect([
    read("trappedKills", trapped),
    read("trappedLosses", trapped, 1),
    read("trappedLosses", trapped).cases,
  ]).toEqual([{ cases: 1, quiet: true }, { cases: 1, quiet: false }, 0]);
  const worn = kill({ strength: 3 }, 8, 8);
  expect([read("trappedKills", worn).quiet, read("trappedLosses", worn, 1).quiet]).toEqual([false, true]);
});

test("pushing a screen back fires its tripwire, and marching on does not", () => {
  const position = {
    units: [
      ["armour", 0, 5, 5],
      ["scout", 1, 6, 5, { stance: "withdraw" }],
    ],
  };
  const chase = (game) => ({ 0: { do: "attackTile", tile: game.units[1].tile } });
  expect(read("tilesPerAttack", play(position, 4, chase))).toEqual({ cases: 4, quiet: false });
  const marchOn = (game, turn) => (turn === 0 ? chase(game) : { 0: { do: "move", via: [at(18, 9)] } });
  expect(read("tilesPerAttack", play(position, 4, marchOn)).quiet).toBe(true);
});

test("an army that sits in its cities is neither mobile nor attacking, and one that storms a stack is both", () => {
  const cities = [
    [0, 5, 5],
    [0, 5, 7],
  ];
  const enemy = ["infantry", 1, 7, 6, { stance: "entrench" }];
  const sitting = play({ cities, units: [...many(6, (n) => ["infantry", 0, 5, n < 3 ? 5 : 7]), enemy] }, 10);
  expect([read("mobileForce", sitting), read("lulls", sitting)]).toEqual([
    { cases: 10, quiet: false },
    { cases: 1, quiet: false },
  ]);
  const units = [...many(6, (n) => ["infantry", 0, 6, 5 + (n % 3)]), enemy];
  const storming = play({ cities, units }, 10, (_, turn) => (turn === 9 ? { 0: attack(7, 6) } : {}));
  expect([read("mobileForce", storming).quiet, read("lulls", storming).quiet]).toEqual([true, true]);
});

test("the scorecard has building value, first damage, and each seat's damage as the other's loss", () => {
  const position = {
    cities: [[0, 2, 2, { industry: 3 }]],
    units: [
      ["infantry", 0, 5, 5],
      ["infantry", 1, 6, 5],
    ],
  };
  const steps = play(position, 3, (_, turn) => (turn === 1 ? { 0: attack(6, 5) } : {}));
  const [ours, theirs] = [0, 1].map((seat) => scorecard(steps.map(({ updates }) => JSON.parse(updates[seat]))));
  expect(ours).toMatchObject({ buildingValue: 160, firstDamage: 2, damageTaken: theirs.damage });
  expect(theirs).toMatchObject({ buildingValue: 0, firstDamage: 2, damageTaken: ours.damage });
  expect(ours.damage).toBeGreaterThan(0);
});
