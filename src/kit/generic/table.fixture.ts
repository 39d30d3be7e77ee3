/** Seats agents at a fixture game, and plays it. */
import { AgentPlayer, drive, Match, makeSecrets, saltFromText } from "../../core/index.ts";

/** `kinds` are by side, and the last plays all further sides. */
export function sit({ game, setup: ask }, kinds, seed, seat = (kind, briefing) => new AgentPlayer(kind, briefing)) {
  const setup = game.parseSetup(ask({ seed })).value;
  const seating = game.seating(setup);
  const secrets = makeSecrets(saltFromText(seed), seating.length);
  const { match, opening } = Match.start(game, setup, secrets.dice);
  const players = seating.map(({ side }, at) =>
    seat(kinds[side] ?? kinds.at(-1), { seat: at, salt: secrets.seats[at], stream: [opening.updates[at]] }),
  );
  return { match, players, steps: [opening] };
}

export async function playOut({ match, players, steps }, turns = Infinity) {
  await drive(match, players, { onStep: (step) => steps.push(step), stop: () => match.turn >= turns });
  const [failure] = steps.flatMap(({ failures }) => failures ?? []);
  if (failure) throw new Error(failure.message);
  return { steps, outcome: match.outcome, signature: match.signature() };
}

export const play = (suite, kinds, seed) => playOut(sit(suite, kinds, seed));

/** An agent's mean share of the points, from each of two sides in turn. */
export async function score(suite, agent, opponent, games) {
  let points = 0;
  for (let game = 0; game < games; game++) {
    const kinds = game % 2 === 0 ? [agent, opponent] : [opponent, agent, opponent];
    points += (await play(suite, kinds, `test-${game >> 1}`)).outcome.points[game % 2];
  }
  return points / games / 1000;
}

/** One decision from a stream of updates. */
export function decide(kind, seat, updates, seed, budget) {
  const stream = updates.map((update) => JSON.stringify(update));
  const { orders, trace } = new AgentPlayer(kind, { seat, salt: saltFromText(seed), stream, budget }).decide();
  return { orders: JSON.parse(orders), trace };
}

export function tricksIn({ steps }, seat) {
  return steps.reduce((sum, { traces }) => sum + (traces?.[seat]?.counts?.trick ?? 0), 0);
}
