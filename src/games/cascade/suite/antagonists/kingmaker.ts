/**
 * Beats down the runner-up to force a Verdict. One is offered when the leader has twice the Standing of the next
 * side, and a city taken from that side moves both ends of the ratio. So Kingmaker, among three sides or more, makes
 * its war on the runner-up and leaves the rest alone, in the hope that they will give up a game that is still open.
 */
import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { sideOf } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import type { Tile } from "../../model/grid.ts";
import { standingOf } from "../../model/pieces.ts";
import type { View } from "../../view/view.ts";
import { amend, prizesOf, taken } from "./sortie.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** The runner-up's cities. */
  marks: Tile[];
}

/** Per mille at which it values the runner-up's cities, with their Standing counted again, and any other rival's. */
const RUNNER_UP = 1500;
const OTHERS = 700;

export const kingmaker: Trick<Notes> = {
  name: "kingmaker",
  notes: () => ({ marks: [] }),
  steps: [{ before: formGroups, run: beatDown }],
  played: ({ marks }, { events }, view) => taken(events, view, marks),
};

function beatDown(plan: Plan, notes: Notes): void {
  const { view, stakes } = plan;
  const victim = runnerUp(view);
  notes.marks = [];
  if (victim === undefined || victim === view.side) return;
  for (const [prize, city] of prizesOf(plan)) {
    const marked = sideOf(view.board, city.owner) === victim;
    if (marked) notes.marks.push(city.tile);
    // A place on which another Track turns keeps its price.
    else if (stakes.has(city.tile)) continue;
    const value = marked ? perMille(prize.value + standingOf(city), RUNNER_UP) : perMille(prize.value, OTHERS);
    amend(plan, prize, { value });
  }
}

/** The side with the second most Standing, while three or more are in the game. */
function runnerUp({ scores }: View): number | undefined {
  const sides = [...scores.keys()].filter((side) => !scores[side].out);
  return sides.length > 2 ? sides.sort((a, b) => scores[b].standing - scores[a].standing)[1] : undefined;
}
