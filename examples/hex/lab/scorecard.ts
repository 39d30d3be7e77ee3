/** What a seat did, from its own updates: figures for `match`, and kinds of move for `mine`. */
import { armyOf, moverOf } from "../board.ts";
import type { View } from "../fog.ts";
import { strikesIn, threatens } from "../rules.ts";

export const RASH_ADVANCE = "rash advance";

export function scorecard(stream: readonly View[]): Record<string, number> {
  const [first, last] = [stream[0], stream[stream.length - 1]];
  const strikes = stream.map(({ orders }) => strikesIn(orders));
  const firstStrike = stream.find((_, index) => strikes[index] > 0);
  return {
    score: last.score[last.seat],
    flags: flagsHeld(last),
    strikes: strikes.reduce((sum, count) => sum + count, 0),
    kills: enemiesLeft(first) - enemiesLeft(last),
    deaths: unitsLeft(first) - unitsLeft(last),
    ...(firstStrike && { firstStrike: firstStrike.turn }),
  };
}

export function moves(stream: readonly View[]): string[][] {
  return stream.map((after, index) => {
    const before = stream[index - 1];
    if (!before || moverOf(before) !== before.seat) return [];
    const killed = enemiesLeft(after) < enemiesLeft(before);
    return [
      strikesIn(after.orders) === 0 ? "manoeuvre" : killed ? "strike: kill" : "strike: wound",
      ...(flagsHeld(after) > flagsHeld(before) ? ["take flag"] : []),
      ...(rashMoves(before, after).filter((rash) => rash).length > 1 ? [RASH_ADVANCE] : []),
    ];
  });
}

/** For each move without a strike, made with two enemies or more in sight: whether it ended within reach of two. */
export function rashMoves(before: View, after: View): boolean[] {
  const known = armyOf(before, 1 - before.seat).filter(({ id }) => after.units.some((unit) => unit.id === id));
  const quiet = known.length > 1 ? after.orders.filter(({ target }) => target === undefined) : [];
  return quiet.map(({ to }) => known.filter((enemy) => threatens(enemy, to)).length > 1);
}

const unitsLeft = (view: View): number => armyOf(view, view.seat).length;
const enemiesLeft = (view: View): number => view.units.length + view.unseen.length - unitsLeft(view);
const flagsHeld = ({ flags, seat }: View): number => flags.filter(({ holder }) => holder === seat).length;
