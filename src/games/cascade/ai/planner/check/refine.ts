/** Spends what is left of a front's budget on its best plan, one soldier at a time, with what the other plans had it do. */
import { distance } from "../../../model/grid.ts";
import type { Council } from "../council.ts";
import { ambushFor } from "../fray/ambush.ts";
import { isSameMove, type Move } from "../fray/compile.ts";

/** `judge` plays some moves out, or gives nothing when the budget is gone. `score` is what it gives for `moves`. */
export function refine(
  council: Council,
  moves: readonly Move[],
  others: readonly (readonly Move[])[],
  score: number,
  judge: (moves: readonly Move[]) => number | undefined,
): readonly Move[] {
  const choices = moves.map((move, index) =>
    choicesFor(
      council,
      move,
      others.map((other) => other[index]),
    ),
  );
  const order = [...moves.keys()].sort((a, b) => moves[b].soldier.worth - moves[a].soldier.worth);
  let [kept, most] = [moves, score];
  for (let round = 0; choices.some((list) => list.length > round); round++)
    for (const index of order) {
      const move = choices[index][round];
      if (!move) continue;
      const tried = kept.with(index, move);
      const value = judge(tried);
      if (value === undefined) return kept;
      if (value > most + council.weights.refinement) [kept, most] = [tried, value];
    }
  return kept;
}

/** Obligations are left as they are, and so is anybody whom the enemy can neither reach nor be reached by. */
function choicesFor(council: Council, move: Move, alternatives: readonly Move[]): Move[] {
  const { soldier, post, order, stance } = move;
  const { survey, view } = council;
  if ((soldier.role !== "grouped" && soldier.role !== "free") || council.cornered.has(soldier)) return [];
  const matters = (one: Move): boolean =>
    survey.onArmour[one.post] > 0 || (one.order !== null && one.order.do !== "move");
  if (!matters(move) && !alternatives.some(matters)) return [];
  const ambush = !order && ambushFor(council, soldier);
  const exposed = survey.onArmour[post] > 0 && !view.board.cities.has(post);
  const farthest = alternatives.toSorted(
    (a, b) => distance(view.board.grid, b.post, post) - distance(view.board.grid, a.post, post),
  );
  const all: Move[] = [
    ...(ambush ? [{ ...move, order: ambush }] : []),
    ...farthest,
    ...(exposed ? [{ ...move, stance: stance === "withdraw" ? "entrench" : "withdraw" } as const] : []),
  ];
  return all.filter((one, i) => {
    const repeats = (other: Move): boolean =>
      isSameMove(one, other) && (i < all.length - 1 || one.stance === other.stance);
    return !repeats(move) && !all.slice(0, i).some(repeats);
  });
}
