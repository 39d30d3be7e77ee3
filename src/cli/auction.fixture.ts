/**
 * Auction: a game whose results can be worked out by hand. For three turns every seat names a number from 0 to 9,
 * and the side with the highest total wins. The map "court" gives its seats roles, and a map file's text is a
 * number that seat 0 starts with.
 */
import { accept, refuse } from "../core/game.ts";
import { saltFromText } from "../core/secrets.ts";

const bidder = (name, bid, roles) => ({
  name,
  version: 1,
  roles,
  create: ({ salt }) => ({ observe() {}, decide: () => bid ?? Math.abs(salt[0]) % 10, save: () => 0 }),
});

const seating = ({ seats, teams, court }) =>
  Array.from({ length: seats }, (_, seat) => ({
    side: teams ? seat % 2 : seat,
    role: court ? (seat === 0 ? "king" : "rebel") : undefined,
  }));

export default {
  game: {
    name: "auction",
    rulesVersion: 1,
    parseSetup: (setup) => (Number.isInteger(setup.lead) ? accept(setup) : refuse("a map is one number")),
    seating,
    start: (setup, dice) => ({ setup, dice, turn: 0, sums: seating(setup).map((_, seat) => (seat ? 0 : setup.lead)) }),
    toAct: ({ sums }) => [...sums.keys()],
    validate: (_, bid) => (Number.isInteger(bid) && bid >= 0 && bid <= 9 ? accept(bid) : refuse("a bid is 0 to 9")),
    resolve(world, bids) {
      world.turn++;
      world.sums = world.sums.map((sum, seat) => sum + (bids[seat] ?? 0));
    },
    report: ({ sums }, seat) => sums[seat],
    absorb: (_, update) => update,
    outcome({ setup, turn, sums }) {
      if (turn < 3) return undefined;
      const sides = seating(setup).map(({ side }) => side);
      const totals = sides.map((side) => sums.reduce((all, sum, seat) => all + (sides[seat] === side ? sum : 0), 0));
      const best = new Set(sides.filter((_, seat) => totals[seat] === Math.max(...totals)));
      const points = sides.map((side) => (best.has(side) ? Math.floor(1000 / best.size) : 0));
      return { points, decided: best.size === 1, reason: "the last bid" };
    },
  },
  agents: {
    default: bidder("high", 9),
    high: bidder("high", 9),
    low: bidder("low", 0),
    any: bidder("any"),
    monarch: bidder("monarch", 5, ["king"]),
  },
  setup: ({ seats = 2, teams, map }) => ({ seats, teams, court: map?.name === "court", lead: Number(map?.text ?? 0) }),
  probes: {
    /** The agent's opening bids, in the order of their seeds. They must average 4 or more. */
    bids: {
      games: 60,
      playsAgent: true,
      sample({ seed }, kind) {
        const agent = kind.create({ seat: 0, salt: saltFromText(seed) });
        return agent.decide();
      },
      judge: (bids) => [
        {
          name: "mean",
          value: bids.reduce((a, b) => a + b) / bids.length,
          count: bids.length,
          of: "bids",
          limit: { least: 4 },
        },
        { name: "trend", value: bids.reduce((sum, bid, n) => sum + bid * n, 0), count: bids.length, of: "bids" },
        { name: "void", value: Number.NaN, count: 0, of: "bids" },
      ],
    },
    hollow: { games: 1 },
    sloppy: { games: 1, sample: () => 0, judge: () => [{ name: "mean" }] },
  },
  scorecard: (stream) => ({ total: stream.at(-1), firstBid: stream[1] - stream[0] || Number.NaN }),
};
