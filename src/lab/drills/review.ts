/** A drill's game, judged again from its record. Verdicts are never stored, so none can disagree with the orders. */
import { InputError } from "../../core/input-error.ts";
import { Match, type Step } from "../../core/match.ts";
import type { Header, RecordedDrill } from "../../core/record/format.ts";
import { type Drill, type Drillmaster, type Exercise, parseDrill } from "./drill.ts";

export interface Reviewed {
  readonly drill: Drill;
  readonly exercise: Exercise;
}

export function stageRecorded(master: Drillmaster, recorded: RecordedDrill): Reviewed {
  const drill = parseDrill(master, recorded);
  return { drill, exercise: drill.stage(drill.rotations[recorded.rotation % drill.rotations.length]) };
}

/** Shows the exercise's umpire the opening and each step that followed, so that it has ruled or can watch on. */
export function review(
  { game }: Drillmaster,
  { umpire, setup }: Exercise,
  { rulesVersion, secrets }: Pick<Header, "rulesVersion" | "secrets">,
  played: readonly Step[],
): void {
  if (rulesVersion !== game.rulesVersion) throw new InputError("this drill was played under other rules");
  const { match } = Match.start(game, setup, secrets.dice);
  match.inspect((world) => umpire.watch(world));
  for (const step of played) {
    if (umpire.finished) return;
    for (const [seat, orders] of step.orders.entries()) if (orders !== null) match.submit(seat, orders);
    const { updates } = match.advance();
    if (updates.some((update, seat) => update !== step.updates[seat])) {
      throw new InputError("this record does not follow from its drill");
    }
    match.inspect((world) => umpire.watch(world, step.failures));
  }
}
