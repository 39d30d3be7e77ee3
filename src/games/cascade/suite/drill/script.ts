/**
 * A drill's script as an agent. It is an ordinary one, with its seat's view and no more, so a scripted enemy is
 * recorded and replayed like any other. Each unit follows the latest line that names it.
 */
import type { AgentKind } from "../../../../core/agent.ts";
import type { Seat } from "../../../../core/game.ts";
import { blamingField, type Field, plainName, quote } from "../../../../lab/yaml.ts";
import type { Orders, UnitOrders } from "../../model/orders.ts";
import type { UnitId } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import { unitFault } from "../../view/unit-faults.ts";
import { absorb, type Update } from "../../view/update.ts";
import { ownUnits, type View } from "../../view/view.ts";
import { type Command, parseCommand } from "./commands.ts";
import type { Layout } from "./layout.ts";

interface Cue {
  readonly turn: number;
  /** Places in the list of the seat's first units. With none, it is for every unit, new ones too. */
  readonly members?: readonly number[];
  readonly command: Command | "resign";
}

interface Progress {
  /** The seat's ids for its first units. */
  readonly roll: UnitId[];
  /** By unit: the cue that it was last given orders for. */
  readonly given: Record<UnitId, number>;
}

export function parseScript(name: string, script: Field, layout: Layout, seat: Seat): AgentKind<Update, Orders> {
  const { first, last } = layout.scenario;
  const cues = script
    .entries()
    .flatMap(([key, value]) => {
      const turn = Number(/^turn[\s_-]*(\d+)$/i.exec(key.text())?.[1] ?? Number.NaN);
      if (turn < first || turn > last) key.fail(`the drill plays turns ${first} to ${last}`);
      if (Number.isNaN(turn)) return parseCue(first, key, value, layout, seat);
      return value.entries().map(([who, order]) => parseCue(turn, who, order, layout, seat));
    })
    .sort((a, b) => a.turn - b.turn);
  return {
    name,
    version: 1,
    create() {
      let view: View | undefined;
      const progress: Progress = { roll: [], given: {} };
      return {
        observe(update) {
          view = absorb(view, update);
          if (update.opening) progress.roll.push(...ownUnits(view).map(({ id }) => id));
          // What it has ordered is read back from the stream, so reading the stream again restores it.
          for (const { unit } of update.accepted?.units ?? [])
            progress.given[unit] = cueFor(cues, progress.roll.indexOf(unit), update.turn - 1);
        },
        decide: () => view && ordersOf(view, cues, progress),
        save: () => undefined,
      };
    },
  };
}

function parseCue(turn: number, who: Field, order: Field, layout: Layout, seat: Seat): Cue {
  const { units } = layout.theatre;
  const roll = [...units.keys()].filter((index) => units[index].owner === seat);
  const groupOf = (name: string): readonly number[] => {
    const group = layout.scenario.groups.get(plainName(name));
    if (group && units[group[0]].owner === seat) return group;
    return who.fail(
      `${quote(name)} is not a group under "${seat === layout.own ? "units" : "enemy"}", nor "all" or "turn N"`,
    );
  };
  const named = plainName(who.text()) === "all" ? undefined : who.text().split("+").flatMap(groupOf);
  if (plainName(order.text()) === "resign") return { turn, command: "resign" };
  const command = blamingField(order, () => parseCommand(order.text(), layout));
  if (named && !named.some((index) => command.suits(UNITS[units[index].kind]))) {
    order.fail(`no unit of ${quote(who.text())} can ${order.text().trim().split(/\s/, 1)[0]}`);
  }
  return { turn, members: named?.map((index) => roll.indexOf(index)), command };
}

function cueFor(cues: readonly Cue[], member: number, now: number): number {
  return cues.findLastIndex(({ turn, members }) => turn <= now && (members?.includes(member) ?? true));
}

/** An order that the rules would refuse this turn, such as one to fire out of range, waits until they would not. */
function ordersOf(view: View, cues: readonly Cue[], { roll, given }: Progress): Orders {
  if (cues.some(({ turn, command }) => command === "resign" && turn <= view.turn)) return { resign: true };
  const units = ownUnits(view).flatMap((unit, place): UnitOrders[] => {
    const member = roll.indexOf(unit.id);
    const index = cueFor(cues, member, view.turn);
    const { command, members } = cues[index] ?? {};
    if (!command || command === "resign" || !command.suits(unit.type)) return [];
    const orders = command.orders(view, unit, members?.indexOf(member) ?? place, given[unit.id] !== index);
    return orders && !unitFault(view, { unit: unit.id, ...orders }) ? [{ unit: unit.id, ...orders }] : [];
  });
  return { units };
}
