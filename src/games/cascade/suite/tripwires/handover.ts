/**
 * Judging standing orders in an agent's games. An agent that commands by hand never meets a flaw in them, and a person
 * does. So a record's orders are played again on the true world, and every so often a copy of that world is handed to
 * a person, who leaves the agent's army to standing orders while the Antagonist plays on.
 */
import type { Seat } from "../../../../core/game.ts";
import type { Played } from "../../../../lab/suite/antagonist.ts";
import { cascade } from "../../game.ts";
import type { Setup } from "../../maps/index.ts";
import type { Orders, UnitOrders } from "../../model/orders.ts";
import { resolve, type Witness } from "../../rules/turn.ts";
import { copy, type World } from "../../rules/world.ts";
import { describeAll, type Update } from "../../view/update.ts";
import type { KnownUnit, View } from "../../view/view.ts";
import { makeTrickster, type Trick } from "../antagonists/trick.ts";

/** A position from a game, and the seat in it that was the agent's. */
export interface Handover {
  readonly game: Played<Setup>;
  readonly world: World;
  readonly seat: Seat;
}

export interface Person {
  /** The orders of its first turn. After that it only reads its Dispatch, if they say that it is attending. */
  readonly orders: Orders;
  readonly witness?: Witness;
  /** Whether there is no more to see. */
  done?(view: View): boolean;
}

/** Turns between handovers, which is also the most that each lasts. */
export const SPELL = 12;
const MOST = 3;

/** `witness` sees the recorded game itself. */
export function handoversOf(game: Played<Setup>, witness?: Witness): Handover[] {
  const world = cascade.start(game.setup, game.secrets.dice);
  const worlds: World[] = [];
  for (const { turn, updates } of game.steps.slice(1)) {
    if (worlds.length === MOST && !witness) break;
    const orders = updates.map((text) => (JSON.parse(text) as Update).accepted ?? undefined);
    resolve(world, orders, witness);
    if (turn % SPELL === 0 && worlds.length < MOST && !world.outcome) worlds.push(copy(world));
  }
  return worlds.flatMap((then) => game.seats.map((seat) => ({ game, world: then, seat })));
}

/** Plays on from a copy of the position, and returns what the person was told each turn. */
export async function playOn({ game, seat, world: start }: Handover, person: Person, trick: Trick): Promise<Update[]> {
  const world = copy(start);
  const { view } = world.staffs[seat];
  const checked = cascade.validate(view, person.orders);
  if (!checked.ok) throw new Error(checked.reason);
  const kind = makeTrickster(trick.name, [trick], 1);
  const rivals = game.secrets.seats.map((salt, other) =>
    other === seat ? undefined : kind.create({ seat: other, salt, parameters: kind.parameters ?? {} }),
  );
  const told: Update[] = [];
  while (told.length < SPELL && !world.outcome && !(told.length > 0 && person.done?.(view))) {
    const first = told.length === 0;
    const orders = rivals.map((rival, other) => {
      if (!rival) return first ? checked.value : { attending: person.orders.attending };
      rival.observe(first ? describeAll(world.staffs[other].view) : cascade.report(world, other));
      return rival.decide({ limit: 0, spent: 0 });
    });
    resolve(world, await Promise.all(orders), person.witness);
    told.push(cascade.report(world, seat));
  }
  return told;
}

/** Drops whatever a unit was doing, for these orders. */
export function relieved({ id }: KnownUnit, orders: Omit<UnitOrders, "unit">): UnitOrders {
  return { unit: id, order: null, posture: null, sanctions: null, ...orders };
}

/** Whether a unit holds ground, can keep up with Infantry, and is not in a city. */
export function isInTheField({ board }: View, { type, tile }: KnownUnit): boolean {
  return type.line && type.move > 1 && !board.cities.has(tile);
}
