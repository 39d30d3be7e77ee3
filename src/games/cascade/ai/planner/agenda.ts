/**
 * The spine of a turn. Its phases survey and set the deadline, walk the tasks twice, submit, and remember. In the
 * first pass each task claims its units, and in the second it gives them their orders, which is the only way out.
 */
import type { Command, OrderClient } from "../../../../kit/agenda/client.ts";
import { type Phase, runPhases, type Submission } from "../../../../kit/agenda/phases.ts";
import { createTasks, type Family, type Task, walk } from "../../../../kit/agenda/tasks.ts";
import { Reservations } from "../../../../kit/reservations.ts";
import type { CityOrders, Orders, UnitOrders } from "../../model/orders.ts";
import { flyBombers } from "../doctrine/bombers.ts";
import { raiseCadre, sendCadre } from "../doctrine/cadre.ts";
import { vote } from "../doctrine/clock.ts";
import { levy, raze } from "../doctrine/decrees.ts";
import { raiseDepot, sendDepots } from "../doctrine/depots.ts";
import { keepCities, restWorn } from "../doctrine/garrisons.ts";
import { fireGuns } from "../doctrine/guns.ts";
import { garrison, raiseFlak, raiseMilitia } from "../doctrine/occupation.ts";
import { overrun } from "../doctrine/overrun.ts";
import { changesFor } from "../doctrine/plan.ts";
import { buildArmy } from "../doctrine/production.ts";
import { invest, raiseGreatWork } from "../doctrine/projects.ts";
import { cityOrders } from "../doctrine/purse.ts";
import { scout } from "../doctrine/scouting.ts";
import { listHomes } from "./cities.ts";
import type { Council } from "./council.ts";
import { considerResigning, setDeadline } from "./deadline.ts";
import { type Field, fieldOf } from "./fray/field.ts";
import { engage } from "./fronts.ts";
import { breakVigil, extricate, guardRear, identify } from "./obligations.ts";
import { choosePlans } from "./plans/choose.ts";
import { proposals } from "./plans/library.ts";
import { raiseGuards } from "./works.ts";

export type Entry =
  | (Command<"unit"> & { readonly orders: UnitOrders })
  | (Command<"city"> & { readonly orders: CityOrders })
  | Command<"verdict" | "resign">;

export const COSTS = { unit: 1, city: 1, verdict: 0, resign: 0 };

/** Higher goes first. */
const PRIORITIES = {
  engage: 1000,
  extricate: 900,
  garrison: 880,
  rest: 860,
  keep: 840,
  guardRear: 820,
  cadre: 800,
  depots: 780,
  identify: 700,
  plans: 600,
  overrun: 580,
  guns: 500,
  bombers: 480,
  scouts: 460,
  raze: 300,
  levy: 280,
  greatWork: 260,
  militia: 240,
  guards: 230,
  flak: 220,
  raiseCadre: 200,
  raiseDepot: 180,
  invest: 160,
  army: 140,
  cities: 0,
};

type TaskType = keyof typeof PRIORITIES;

interface Turn {
  readonly council: Council;
  readonly client: OrderClient<Entry>;
  readonly reservations: Reservations<TaskType>;
  field?: Field;
}

type Work = (council: Council) => void;

export const FAMILY_NAMES = ["obligations", "operations", "support", "decrees", "projects", "production"] as const;
export type FamilyName = (typeof FAMILY_NAMES)[number];

const FAMILIES: Record<FamilyName, Family<Turn & { field: Field }, Task<TaskType>>> = {
  obligations: (turn) => [
    task(turn, "extricate", () => extricate(turn.field)),
    task(turn, "garrison", garrison),
    task(turn, "rest", restWorn),
    task(turn, "keep", keepCities),
    task(turn, "guardRear", guardRear),
    task(turn, "cadre", sendCadre),
    task(turn, "depots", sendDepots),
    task(turn, "identify", identify),
  ],
  operations: (turn) => [
    task(turn, "plans", (council) => choosePlans(council, proposals(council))),
    task(turn, "overrun", overrun),
    task(turn, "engage", undefined, () => engage(turn.field)),
  ],
  support: (turn) => [
    task(turn, "guns", undefined, fireGuns),
    task(turn, "bombers", undefined, flyBombers),
    task(turn, "scouts", undefined, scout),
  ],
  decrees: (turn) => [task(turn, "raze", raze), task(turn, "levy", levy)],
  projects: (turn) => [task(turn, "greatWork", raiseGreatWork), task(turn, "invest", invest)],
  production: (turn) => [
    task(turn, "militia", raiseMilitia),
    task(turn, "guards", raiseGuards),
    task(turn, "flak", raiseFlak),
    task(turn, "raiseCadre", raiseCadre),
    task(turn, "raiseDepot", raiseDepot),
    task(turn, "army", buildArmy),
    { type: "cities", claim() {}, issue: () => writeRest(turn) },
  ],
};

export function playTurn(council: Council, client: OrderClient<Entry>): Submission<Entry> {
  const phases: Phase<Turn>[] = [
    {
      name: "deadline",
      run: () => {
        setDeadline(council);
        breakVigil(council);
      },
    },
    { name: "survey", run: () => listHomes(council) },
    {
      name: "vote",
      run: () => {
        vote(council);
        considerResigning(council);
        if (council.concedes) client.write({ kind: "verdict" });
        if (council.resigns) client.write({ kind: "resign" });
      },
    },
    {
      name: "tasks",
      run: (turn) =>
        void walk(
          client,
          { table: PRIORITIES },
          createTasks(FAMILIES, FAMILY_NAMES, { ...turn, field: fieldOf(council) }),
        ),
    },
    { name: "submit", submits: true },
  ];
  return runPhases(client, phases, { council, client, reservations: new Reservations<TaskType>() });
}

export function ordersIn({ commands }: Submission<Entry>): Orders {
  const has = (kind: Entry["kind"]): boolean => commands.some((entry) => entry.kind === kind);
  return {
    units: commands.flatMap((entry) => (entry.kind === "unit" ? entry.orders : [])),
    cities: commands.flatMap((entry) => (entry.kind === "city" ? entry.orders : [])),
    ...(has("verdict") && { verdict: true }),
    ...(has("resign") && { resign: true }),
  };
}

function task({ council }: Turn, type: TaskType, claim?: Work, issue?: Work): Task<TaskType> {
  return { type, claim: () => claim?.(council), issue: () => issue?.(council) };
}

function writeRest({ council, client }: Turn): void {
  for (const soldier of council.soldiers) {
    const orders = changesFor(soldier);
    if (orders) client.write({ kind: "unit", subject: orders.unit, orders });
  }
  for (const orders of cityOrders(council)) client.write({ kind: "city", subject: orders.city, orders });
}
