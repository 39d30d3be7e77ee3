/** Tiny games, one of each shape that the generic agent must handle. Orders are lists of words, a word a choice. */
import { accept, drawFrom, refuse } from "../../core/index.ts";

const saltOf = (draw) => [draw(0, 0, "dice", 1 << 30), 0, 0, 0];
const range = (count) => [...Array(count).keys()];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const byLead = (lead) => ({
  points: [500 + 500 * Math.sign(lead), 500 - 500 * Math.sign(lead)],
  decided: lead !== 0,
  reason: "lead",
});
const perMille = (lead, seat) => 500 + Math.trunc(((seat === 0 ? 499 : -499) * lead) / (Math.abs(lead) + 40));

/** `words(view, soFar)` lists what may follow. By default nothing is hidden, and each update is a whole view. */
function suiteOf({ name, sides = [0, 1], words, ...parts }) {
  const game = {
    name,
    rulesVersion: 1,
    parseSetup: () => accept({}),
    seating: () => sides.map((side) => ({ side })),
    toAct: ({ turn }) => [turn % sides.length],
    validate: (view, orders) =>
      Array.isArray(orders) &&
      orders.length > 0 &&
      orders.every((word, at) => words(view, orders.slice(0, at)).includes(word))
        ? accept(orders)
        : refuse("that is no move"),
    report: ({ dice: _, ...world }, seat) => ({ ...world, seat }),
    absorb: (_, update) => update,
    imagine: ({ seat: _, ...view }) => structuredClone(view),
    choices: (view, soFar = []) => words(view, soFar).map((word) => ({ label: `${word}`, orders: [...soFar, word] })),
    ...parts,
  };
  return { game, agents: {}, setup: () => ({}) };
}

/** Rock, paper, scissors, in which rock wins double. The one safe mixture is a quarter, a half and a quarter. */
export const hands = suiteOf({
  name: "hands",
  start: () => ({ turn: 0, lead: 0 }),
  toAct: () => [0, 1],
  words: (_, soFar) => (soFar.length > 0 ? [] : [0, 1, 2]),
  resolve(world, [a, b]) {
    world.lead = a && b ? [0, -1, 2, 1, 0, -1, -2, 1, 0][3 * a[0] + b[0]] : 2 * (Number(!b) - Number(!a));
    world.turn++;
  },
  outcome: ({ turn, lead }) =>
    turn > 0 ? { ...byLead(lead), points: [500 + 250 * lead, 500 - 250 * lead] } : undefined,
});

const RUNS = range(30).flatMap((cell) =>
  [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ]
    .map(([across, up]) => range(4).map((i) => [(cell % 6) + i * across, Math.floor(cell / 6) + i * up]))
    .filter((run) => run.every(([x, y]) => x < 6 && y >= 0 && y < 5))
    .map((run) => run.map(([x, y]) => x + 6 * y)),
);
const countOf = (cells, run) => cells[run[0]] + cells[run[1]] + cells[run[2]] + cells[run[3]];
const dropping = {
  start: () => ({ turn: 0, lead: 0, cells: Array(30).fill(0) }),
  words: ({ cells }, soFar) => (soFar.length > 0 ? [] : range(6).filter((column) => !cells[column + 24])),
  resolve(world, orders) {
    const seat = world.turn++ % 2;
    let cell = orders[seat]?.[0];
    if (cell === undefined) return;
    while (world.cells[cell]) cell += 6;
    world.cells[cell] = seat === 0 ? 1 : 5;
    if (RUNS.some((run) => countOf(world.cells, run) === 4 * world.cells[cell])) world.lead = 1 - 2 * seat;
  },
  outcome: ({ turn, lead }) => (lead !== 0 || turn >= 30 ? byLead(lead) : undefined),
};

/** Four in a row, on six columns of five. It has no `evaluate`. */
export const four = suiteOf({ name: "four", ...dropping });

/** The same with one. */
export const judgedFour = suiteOf({
  name: "judged four",
  ...dropping,
  evaluate: ({ cells }, seat) =>
    perMille(sum(RUNS.map((run) => ({ 1: 1, 2: 4, 3: 12, 5: -1, 10: -4, 15: -12 })[countOf(cells, run)] ?? 0)), seat),
});

/** Three seats race to 20 with a die. A one loses the turn's pile, and holding banks it. It has no `evaluate`. */
export const pig = suiteOf({
  name: "pig",
  sides: [0, 1, 2],
  start: (_, dice) => ({ turn: 0, mover: 0, pile: 0, banks: [0, 0, 0], dice }),
  toAct: ({ mover }) => [mover],
  words: (_, soFar) => (soFar.length > 0 ? [] : ["roll", "hold"]),
  imagine: ({ seat: _, ...view }, draw) => ({ ...structuredClone(view), dice: saltOf(draw) }),
  resolve(world, orders) {
    const face = orders[world.mover]?.[0] === "roll" ? 1 + drawFrom(world.dice, world.turn, 0, "die", 6) : 0;
    world.turn++;
    if (face === 0) world.banks[world.mover] += world.pile;
    world.pile = face > 1 ? world.pile + face : 0;
    if (face <= 1) world.mover = (world.mover + 1) % 3;
  },
  outcome({ turn, banks }) {
    if (Math.max(...banks) >= 20)
      return { points: banks.map((bank) => (bank >= 20 ? 1000 : 0)), decided: true, reason: "home" };
    return turn >= 90 ? { points: [333, 333, 333], decided: false, reason: "time" } : undefined;
  },
});

function deal(cards, counts, draw) {
  const left = [...cards];
  return counts.map((count) => range(count).map(() => left.splice(draw(0, left.length, "deal", left.length), 1)[0]));
}

/**
 * Two teams of two play five tricks from hidden hands, and the highest card takes each. After the opening an update
 * is just the card played, and a view holds a Set.
 */
export const tricks = {
  ...suiteOf({
    name: "tricks",
    sides: [0, 1, 0, 1],
    start: (_, dice) => ({
      turn: 0,
      fresh: true,
      played: [],
      hands: deal(range(20), [5, 5, 5, 5], (...at) => drawFrom(dice, ...at)),
    }),
    words: ({ hand }, soFar) => (soFar.length > 0 ? [] : [...hand]),
    resolve(world, orders) {
      const seat = world.turn++ % 4;
      const card = orders[seat]?.[0] ?? Math.min(...world.hands[seat]);
      world.hands[seat] = world.hands[seat].filter((held) => held !== card);
      world.played.push(card);
      world.fresh = false;
    },
    report: ({ fresh, played, hands }, seat) => (fresh ? { seat, played, hand: hands[seat] } : played.at(-1)),
    absorb(view, update) {
      if (!view) return { ...update, hand: new Set(update.hand) };
      view.played.push(update);
      view.hand.delete(update);
      return view;
    },
    imagine({ seat, played, hand }, draw) {
      const unseen = range(20).filter((card) => !hand.has(card) && !played.includes(card));
      const counts = range(4).map((at) => (at === seat ? 0 : 5 - ((played.length + 3 - at) >> 2)));
      return {
        turn: played.length,
        fresh: true,
        played: [...played],
        hands: deal(unseen, counts, draw).with(seat, [...hand]),
      };
    },
    outcome({ played }) {
      if (played.length < 20) return undefined;
      const takers = range(5).map((trick) => played.indexOf(Math.max(...played.slice(4 * trick, 4 * trick + 4))) % 2);
      const { points, ...rest } = byLead(2.5 - sum(takers));
      return { ...rest, points: [...points, ...points] };
    },
  }),
  perturb(world, seat, draw) {
    const [a, b] = [1, 2].map((by) => world.hands[(seat + by) % 4]);
    if (a.length === 0 || b.length === 0) return undefined;
    const at = draw(0, 0, "card", Math.min(a.length, b.length));
    [a[at], b[at]] = [b[at], a[at]];
    return { what: "who holds a card", exposed: (changed, original) => `${changed.played}` !== `${original.played}` };
  },
};

/** For three rounds, both seats at once send six troops to five fields. A field is worth its number to the larger force. */
export const fields = suiteOf({
  name: "fields",
  start: () => ({ turn: 0, lead: 0 }),
  toAct: () => [0, 1],
  words: (_, soFar) => (soFar.length < 6 ? [1, 2, 3, 4, 5] : []),
  resolve(world, [a = [], b = []]) {
    const force = (troops, field) => troops.filter((sent) => sent === field).length;
    for (let field = 1; field <= 5; field++) world.lead += field * Math.sign(force(a, field) - force(b, field));
    world.turn++;
  },
  evaluate: ({ lead }, seat) => perMille(lead, seat),
  outcome: ({ turn, lead }) => (turn >= 3 ? byLead(lead) : undefined),
});

const marched = ({ men }) => sum(men.map((at, man) => (at < 0 ? 0 : man < 4 ? 6 + at : at - 21)));
const marching = {
  start: (_, dice) => ({ turn: 0, men: [0, 1, 2, 3, 12, 13, 14, 15], dice }),
  imagine: ({ seat: _, ...view }, draw) => ({ ...structuredClone(view), dice: saltOf(draw) }),
  words({ men, seat }, soFar) {
    if (soFar.length % 2 === 1) return ["back", "stay", "on", "leap"];
    return range(8).filter((man) => soFar.length < 6 && man >> 2 === seat && men[man] >= 0 && !soFar.includes(man));
  },
  resolve(world, orders) {
    const seat = world.turn++ % 2;
    const words = orders[seat] ?? [];
    for (let at = 1; at < words.length; at += 2) {
      const stride = { back: -1, stay: 0, on: 1, leap: 2 }[words[at]] * (1 - 2 * seat);
      const to = Math.max(0, Math.min(world.men[words[at - 1]] + stride, 15));
      world.men[words[at - 1]] = to;
      const foe = world.men.findIndex((place, man) => place === to && man >> 2 !== seat);
      if (foe >= 0 && drawFrom(world.dice, world.turn, words[at - 1], "blow", 4) > 0) world.men[foe] = -1;
    }
  },
  outcome: (world) => (world.turn >= 10 ? byLead(marched(world)) : undefined),
};

/** Four men a side on a road. A turn picks three and a stride for each, and a man who is landed on usually falls. */
export const road = suiteOf({ name: "road", ...marching, evaluate: (world, seat) => perMille(marched(world), seat) });

/** The same with no `evaluate`. */
export const blindRoad = suiteOf({ name: "blind road", ...marching });
