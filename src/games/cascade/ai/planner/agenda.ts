/**
 * The spine of a turn: named phases, of which one walks the tasks twice. In the first pass each task claims units and
 * Works. In the second it writes the orders of the units that it holds to the client, which is the only way out.
 */
import { type Command, OrderClient } from "../../../../kit/agenda/client.ts";
import { type Phase, runPhases } from "../../../../kit/agenda/phases.ts";
import { createTasks, type Task, walk } from "../../../../kit/agenda/tasks.ts";
import { Reservations } from "../../../../kit/reservations.ts";
import type { CityOrders, Orders, UnitOrders } from "../../model/orders.ts";
import { vote } from "../staff/clock.ts";
import { changesFor, intentionsOf, type Soldier } from "../staff/desk.ts";
import { cityOrders } from "../staff/purse.ts";
import { listHomes } from "./cities.ts";
import { type Council, count } from "./council.ts";
import { considerResigning, setDeadline } from "./deadline.ts";
import { fieldOf } from "./fray/field.ts";
import type { Memory } from "./memory.ts";
import { breakVigil } from "./obligations.ts";
import { type Duty, FAMILIES, type FamilyName, prioritiesOf, type TaskType } from "./tasks.ts";

type Entry =
  | (Command<"unit"> & { readonly orders: UnitOrders })
  | (Command<"city"> & { readonly orders: CityOrders })
  | Command<"verdict" | "resign">;

/** What a decision leaves to be remembered once its turn has been played. */
export type Resolved = Pick<Memory, "intentions" | "resolve">;

interface Turn {
  readonly council: Council;
  readonly families: readonly FamilyName[];
  readonly client: OrderClient<Entry>;
  readonly reservations: Reservations<TaskType>;
  readonly soldiers: ReadonlyMap<number, Soldier>;
  /** Those whom no task holds yet. */
  loose: readonly Soldier[];
  resolved?: Resolved;
}

/** The revisions that each kind of entry costs. */
const COSTS = { unit: 1, city: 1, verdict: 0, resign: 0 };

const PHASES: readonly Phase<Turn>[] = [
  { name: "deadline", run: ({ council }) => setDeadline(council) },
  { name: "vigil", run: ({ council }) => breakVigil(council) },
  { name: "homes", run: ({ council }) => listHomes(council) },
  { name: "vote", run: castVotes },
  { name: "tasks", run: walkTasks },
  { name: "stand down", run: (turn) => write(turn, turn.loose) },
  { name: "cities", run: writeCities },
  { name: "submit", submits: true },
  { name: "remember", run: resolve },
];

export function playTurn(council: Council, families: readonly FamilyName[]): { orders: Orders; resolved?: Resolved } {
  const client = new OrderClient<Entry>(COSTS, council.memory.resolve.ledger);
  const soldiers = new Map(council.soldiers.map((soldier) => [soldier.unit.id, soldier]));
  const turn: Turn = { council, families, client, reservations: new Reservations(), soldiers, loose: council.soldiers };
  const { commands, cost } = runPhases(client, PHASES, turn);
  count(council, "revisions", cost);
  const has = (kind: Entry["kind"]): boolean => commands.some((entry) => entry.kind === kind);
  const orders = {
    units: commands.flatMap((entry) => (entry.kind === "unit" ? entry.orders : [])),
    cities: commands.flatMap((entry) => (entry.kind === "city" ? entry.orders : [])),
    ...(has("verdict") && { verdict: true }),
    ...(has("resign") && { resign: true }),
  };
  return { orders, resolved: turn.resolved };
}

function castVotes({ council, client }: Turn): void {
  vote(council);
  considerResigning(council);
  if (council.concedes) client.write({ kind: "verdict" });
  if (council.resigns) client.write({ kind: "resign" });
}

function walkTasks(turn: Turn): void {
  const { council, client, families } = turn;
  const tasks = createTasks(FAMILIES, families, fieldOf(council)).map((duty) => taskOf(turn, duty));
  walk(client, prioritiesOf(council), tasks);
}

/** A task holds whoever it gives a role or a place to, and no later task can take them. */
function taskOf(turn: Turn, { type, claim, issue }: Duty): Task<TaskType> {
  const { reservations, soldiers } = turn;
  const reserve = (): void => {
    const isTaken = ({ role, post }: Soldier): boolean => role !== "free" || post !== undefined;
    const units = turn.loose.flatMap((soldier) => (isTaken(soldier) ? soldier.unit.id : []));
    if (units.length > 0 && reservations.claim(type, { units })) turn.loose = turn.loose.filter((one) => !isTaken(one));
  };
  return {
    type,
    claim() {
      claim?.();
      if (claim) reserve();
    },
    issue() {
      issue?.();
      if (issue) reserve();
      // A Battery that only stood to support is given its target after the rest have their orders.
      const fired = type === "guns" ? turn.council.soldiers.filter(({ unit }) => unit.type.range > 0) : [];
      write(turn, [...reservations.heldBy(type).units.flatMap((id) => soldiers.get(id) ?? []), ...fired]);
    },
  };
}

function write({ client }: Turn, soldiers: readonly Soldier[]): void {
  for (const soldier of soldiers) {
    const orders = changesFor(soldier);
    if (orders) client.write({ kind: "unit", subject: orders.unit, orders });
  }
}

function writeCities({ council, client }: Turn): void {
  for (const orders of cityOrders(council)) client.write({ kind: "city", subject: orders.city, orders });
}

function resolve(turn: Turn): void {
  const { council, client } = turn;
  const { plans, replanning, view, memory } = council;
  turn.resolved = {
    intentions: intentionsOf({ ...council, objectives: [...new Set([...council.objectives, ...plans])] }),
    resolve: {
      commitments: plans.map(({ proposal: { kind }, tile, since, via }) => ({ kind, tile, since, via })),
      starving: [...council.starving],
      planned: replanning ? view.turn : memory.resolve.planned,
      ledger: client.save(),
    },
  };
}
