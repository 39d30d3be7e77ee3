/** Whether an agent thinks less when it sees more. */
import { REMEMBERED } from "../../view/view.ts";
import { rivalsOf } from "../antagonists/pickets.ts";
import { type CascadeTripwire, reading, type Turn } from "./turns.ts";

/** A surge is a rise of this many contacts within this many turns. Over longer, plans run out as cities are taken. */
const SURGE = { contacts: 3, turns: 2 };

/** The limit is no fall, less what 30 surges cannot tell from none. */
export const plansUnderFlood: CascadeTripwire = {
  measure: "change in the plans that it weighs when contacts surge, as a share of the larger number",
  of: "surges",
  limit: { least: -0.05 },
  read: reading(surges),
};

/** An agent whose trace does not count its plans is judged by the orders that it finds time to give. */
function* surges(turns: Iterable<Turn>): Generator<number> {
  const past: { readonly contacts: number; readonly plans: number }[] = [];
  for (const { view, update, trace } of turns) {
    const contacts = new Set(rivalsOf(view).flatMap(({ sight, tile }) => (sight === REMEMBERED ? [] : tile))).size;
    const plans = trace?.counts?.plansWeighed ?? update.accepted?.units?.length ?? 0;
    const before = past.at(-SURGE.turns);
    past.push({ contacts, plans });
    if (before && contacts - before.contacts >= SURGE.contacts)
      yield (plans - before.plans) / Math.max(1, plans, before.plans);
  }
}
