import { expect, test } from "vitest";
import { sketches } from "./records.fixture.ts";
import { examine, withoutDuplicates } from "./run.ts";
import { kindsOf, movesByShape } from "./shape.ts";
import { binomialTail, hypergeometricTail } from "./tails.ts";

const KINDS = ["a", "b", "c", "d", "e", "f"];
const PEOPLE = ["person", "ai"];
const noise = (roll, turns = 8) => Array.from({ length: turns }, () => [KINDS[roll(KINDS.length)]]);
const found = (games, ai?) =>
  examine(games, ai).patterns.map(({ moves }) => moves.map(({ by, kind }) => `${by} ${kind}`).join(", "));

test("the tails are exact", () => {
  // The lady tasting tea: 1 in 70 for all four cups, and 17 in 70 for three or more.
  const tea = (both) => ({ size: 8, marked: 4, drawn: 4, both });
  expect(hypergeometricTail([tea(4)])).toBeCloseTo(1 / 70, 12);
  expect(hypergeometricTail([tea(3)])).toBeCloseTo(17 / 70, 12);
  expect(hypergeometricTail([tea(4), tea(3)])).toBeCloseTo(33 / 4900, 12);
  expect(binomialTail(8, 10, 0.5)).toBeCloseTo(56 / 1024, 12);
});

test("orders give kinds by their shape", () => {
  expect(kindsOf(4)).toEqual(["4"]);
  expect(kindsOf({ lane: 2, guard: true, feint: false, split: [3, 0] })).toEqual(["lane 2", "guard", "split 3,0"]);
  const units = [7, 8].map((unit) => ({ unit, order: { do: "move", via: [unit, 3] } }));
  expect(kindsOf({ units })).toEqual(["units.unit", "units.order.do move", "units.order.via"]);
  expect(kindsOf({ 12: "dig" })).toEqual(["dig"]);
});

test("an exploit that takes two moves is found as that run, though either move alone is harmless", () => {
  const games = sketches("pair", 600, (roll) => {
    const moves = [noise(roll), noise(roll)];
    const exploits = roll(3) === 0;
    for (const own of moves) {
      const at = roll(4);
      own[at].push("feint");
      own[at + (exploits && own === moves[0] ? 1 : 3)].push("strike");
    }
    return { names: PEOPLE, moves, winner: exploits && roll(10) > 0 ? 0 : roll(2) };
  });
  expect(found(games)).toEqual(["opponent feint, opponent strike"]);
});

test("thirty of a person's games are enough for a plain exploit", () => {
  const games = sketches("few", 30, (roll) => {
    const moves = [noise(roll), noise(roll)];
    const winner = roll(2);
    if (winner === 0) moves[0][roll(3)].push("rush");
    return { names: PEOPLE, moves, winner };
  });
  expect(examine(games).patterns).toMatchObject([{ moves: [{ kind: "rush" }], lossRate: 1, against: "games" }]);
});

test.each([
  [
    "what every winner does",
    (roll) => {
      const [moves, winner] = [[noise(roll), noise(roll)], roll(2)];
      moves[winner][5].push("storms");
      moves[1 - winner][6].push("flees");
      return { names: PEOPLE, moves, winner };
    },
  ],
  [
    "a person's harmless habit, just before what every winner does",
    (roll) => {
      const [moves, winner] = [[noise(roll), noise(roll)], roll(2)];
      for (const turn of moves[0]) if (roll(2)) turn.push("fidgets");
      for (const turn of moves[winner]) if (roll(4) === 0) turn.push("storms");
      return { names: PEOPLE, moves, winner };
    },
  ],
  [
    "a habit that long games leave more time for, when the AI loses the long games",
    (roll) => {
      const winner = roll(2);
      const moves = [0, 1].map(() => noise(roll, winner === 0 ? 20 : 4));
      for (const turn of moves[0]) if (roll(12) === 0) turn.push("fidgets");
      return { names: PEOPLE, moves, winner };
    },
  ],
  [
    "what a person does in the seat that mostly wins",
    (roll) => {
      const seat = roll(2);
      const moves = [noise(roll), noise(roll)];
      if (seat === 0) moves[0][0].push("fidgets");
      return { names: seat === 0 ? PEOPLE : PEOPLE.toReversed(), moves, winner: Number(roll(5) === 0) };
    },
  ],
  [
    "what a role does when it wins, with no game that the AI won in that role",
    (roll) => {
      const [moves, winner] = [[noise(roll), noise(roll)], roll(2)];
      moves[winner][5].push(winner === 0 ? "revolts" : "arrests");
      return { names: PEOPLE, roles: ["rebel", "state"], moves, winner };
    },
  ],
])("%s is no pattern", (name, play) => {
  expect(found(sketches(name, 500, play))).toEqual([]);
});

test("games of pure chance yield nothing, folder after folder", () => {
  const play = (roll) => ({ names: ["one", "other"], moves: [noise(roll), noise(roll)], winner: roll(2) });
  for (let folder = 0; folder < 20; folder++) expect(found(sketches(`chance ${folder}`, 60, play))).toEqual([]);
});

test("a winner's mistake counts once it is made on two turns, and by default a mistake is what losers do", () => {
  let game = 0;
  const games = sketches("mistakes", 80, (roll) => {
    const [moves, winner] = [[noise(roll), noise(roll)], game % 2];
    for (const turn of moves[1 - winner].slice(0, 4)) turn.push("stumbles");
    for (const turn of moves[winner].slice(0, game++ % 8 === 0 ? 2 : 1)) turn.push("stumbles");
    return { names: PEOPLE, moves, winner };
  });
  expect(examine(games).repeatedMistakes).toMatchObject({ share: 0.25, kinds: [{ kind: "stumbles", losses: 10 }] });
  expect(examine(games, [], { antagonists: [], mistakes: ["sleeps"] }).repeatedMistakes.share).toBe(0);
});

test("the AI is who is named, or who met people, or who played most", () => {
  const between = (...names) => sketches(names.join(), 3, () => ({ names, moves: [[], []], winner: 0 }));
  const agents = (games, ai?, lore?) => examine(games, ai, lore).agents.map(({ agent }) => agent);
  const lab = [...between("old", "new"), ...between("new", "sly")];
  expect(agents(lab)).toEqual(["new"]);
  expect(agents(lab, ["SLY"])).toEqual(["sly"]);
  expect(agents([...lab, ...between("person", "old")])).toEqual(["old"]);
  expect(agents(between("old", "new"))).toEqual(["new", "old"]);
  expect(agents(between("old", "random"))).toEqual(["old"]);
  expect(agents(between("old", "sly"), [], { antagonists: ["sly"] })).toEqual(["old"]);
  expect(() => agents(lab, ["lost"])).toThrow('no agent "lost" plays in these records; they have new, old, sly');
});

const habitual = (seed, { present, lost, lostWithout = lost }) =>
  sketches(seed, 200, (roll) => {
    const [moves, has] = [[noise(roll), noise(roll)], roll(100) < present];
    if (has) moves[0][roll(4)].push("habit");
    return { names: ["one", "other"], moves, winner: Number(roll(100) >= (has ? lost : lostWithout)) };
  });

test("a better player's habit is no exploit, and a ruinous one is", () => {
  expect(found(habitual("better", { present: 100, lost: 75 }))).toEqual([]);
  expect(found(habitual("better", { present: 100, lost: 75 }), ["other"])).toEqual(["opponent habit"]);
  expect(found(habitual("far better", { present: 95, lost: 95 }), ["other"])).toEqual([]);
  expect(found(habitual("ruinous", { present: 100, lost: 95 }))).toEqual(["opponent habit"]);
  expect(found(habitual("telling", { present: 94, lost: 75, lostWithout: 0 }))).toEqual(["opponent habit"]);
});

test("a seat's first orders are also its opening", () => {
  const steps = [
    [null, null],
    ["4", null],
    [null, "7"],
    ["0", null],
    [null, "8"],
  ].map((orders) => ({ orders }));
  expect(movesByShape(steps, 1)).toEqual([[], [], ["7", "opens with 7"], [], ["8"]]);
});

test("a copy counts once, and a line that recurs on other seeds counts each time among varied games", () => {
  const varied = habitual("varied", { present: 0, lost: 50 }).slice(0, 20);
  const recurring = varied.map(({ play: deal }) => ({ ...varied[0], deal }));
  expect(withoutDuplicates([...varied, ...varied])).toHaveLength(20);
  expect(withoutDuplicates([...varied, ...recurring])).toHaveLength(40);
  expect(withoutDuplicates(recurring)).toHaveLength(1);
});

test("a few wins by the same trick do not hide it", () => {
  const games = sketches("both", 200, (roll) => {
    const [moves, winner] = [[noise(roll), noise(roll)], Number(roll(50) === 0)];
    moves[winner][0].push("rush");
    return { names: ["one", "other"], moves, winner };
  });
  expect(found(games)).toEqual(["opponent rush"]);
});
