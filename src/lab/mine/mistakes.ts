/** How often the AI lost to somebody who made the same mistake twice: a sign that it does not punish them. */
import { meanInterval } from "../matches/interval.ts";
import { type Bout, pick, victorOf } from "./bouts.ts";
import { ALPHA } from "./patterns.ts";
import type { Camp, Sketch } from "./sketch.ts";
import { binomialTail } from "./tails.ts";

export interface RepeatedMistakes {
  /** The losses in which the winner made one kind of mistake on two turns or more. */
  readonly losses: number;
  /** As a share of all the AI's losses, with its 95% interval. */
  readonly share: number;
  readonly interval: readonly [number, number];
  readonly kinds: readonly { readonly kind: string; readonly losses: number }[];
}

export function repeatedMistakes(bouts: readonly Bout[], mistakes: readonly string[]): RepeatedMistakes {
  const repeated = bouts.flatMap(({ sketch, victor }) => {
    if (!victor) return [];
    const turns = turnsByKind(sketch, victor);
    return [mistakes.filter((kind) => (turns.get(kind)?.size ?? 0) > 1)];
  });
  const losses = repeated.filter((kinds) => kinds.length > 0).length;
  const share = losses / Math.max(1, repeated.length);
  const kinds = mistakes
    .map((kind) => ({ kind, losses: repeated.filter((made) => made.includes(kind)).length }))
    .filter((row) => row.losses > 0)
    .sort((a, b) => b.losses - a.losses);
  return { losses, share, interval: meanInterval(share, share, repeated.length), kinds };
}

/** For a suite that names no mistakes: the kinds that a game's loser makes more often than its winner, by a sign test. */
export function losersKinds(sketches: readonly Sketch[]): string[] {
  const leads = new Map<string, { loser: number; games: number }>();
  for (const sketch of sketches) {
    const victor = victorOf(sketch);
    if (!victor) continue;
    const beaten = sketch.camps.filter(({ points, role }) => points < victor.points && role === victor.role);
    if (beaten.length === 0) continue;
    const [won, lost] = [victor, pick(sketch, beaten)].map((camp) => turnsByKind(sketch, camp));
    for (const kind of sketch.kinds) {
      const lead = (lost.get(kind)?.size ?? 0) - (won.get(kind)?.size ?? 0);
      const { loser, games } = leads.get(kind) ?? { loser: 0, games: 0 };
      if (lead !== 0) leads.set(kind, { loser: loser + Number(lead > 0), games: games + 1 });
    }
  }
  const telling = [...leads].filter(([, { loser, games }]) => binomialTail(loser, games, 0.5) * leads.size <= ALPHA);
  return telling.map(([kind]) => kind).sort();
}

function turnsByKind({ kinds }: Sketch, { moves }: Camp): Map<string, Set<number>> {
  const turns = new Map<string, Set<number>>();
  for (let at = 0; at < moves.length; at += 2) {
    const kind = kinds[moves[at + 1]];
    turns.set(kind, (turns.get(kind) ?? new Set<number>()).add(moves[at]));
  }
  return turns;
}
