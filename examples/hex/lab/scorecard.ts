/** What a seat did, from its own updates: figures for `match`, and kinds of move for `mine`. */
import { armyOf, moverOf } from "../board.ts";
import type { View } from "../fog.ts";
import { strikesIn } from "../rules.ts";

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
    const fight =
      enemiesLeft(after) < enemiesLeft(before)
        ? "strike: kill"
        : strikesIn(after.orders) > 0
          ? "strike: wound"
          : "manoeuvre";
    return flagsHeld(after) > flagsHeld(before) ? [fight, "take flag"] : [fight];
  });
}

const unitsLeft = (view: View): number => armyOf(view, view.seat).length;
const enemiesLeft = (view: View): number => view.units.length + view.unseen.length - unitsLeft(view);
const flagsHeld = ({ flags, seat }: View): number => flags.filter(({ holder }) => holder === seat).length;
