/** Whether weak units beside a column can stop it, under the agent's own orders and under a person's. */
import { best } from "../../ai/staff/best.ts";
import { foreignCities } from "../../command/places.ts";
import { distance } from "../../model/grid.ts";
import { isMarch } from "../../model/initiative.ts";
import type { Orders } from "../../model/orders.ts";
import type { Witness } from "../../rules/turn.ts";
import { knownAs } from "../../rules/world.ts";
import type { Event } from "../../view/events.ts";
import { mandateOf } from "../../view/mandate.ts";
import { ownUnits, type View } from "../../view/view.ts";
import { scarecrow } from "../antagonists/scarecrow.ts";
import { type Handover, handoversOf, isInTheField, playOn, relieved } from "./handover.ts";
import { type CascadeTripwire, readingOf } from "./turns.ts";

const FORMATION = { id: 1, name: "Column", sanctions: { pace: "concentrated" } } as const;
/** A column is the units within `spread` tiles of one, if there are `least`, and its goal is at least `march` away. */
const COLUMN = { spread: 4, least: 2, march: 6 };

export const marchHalts: CascadeTripwire = {
  measure: "share of its March activations that halt for an Opportunity",
  of: "activations",
  limit: { under: 0.05 },
  read(game) {
    const halts: number[] = [];
    handoversOf(game, haltWitness(game.seats, halts));
    return readingOf(halts);
  },
};

export const attendedHalts: CascadeTripwire = {
  measure: "share of March activations that halt for an Opportunity, with a person in its place",
  of: "activations",
  limit: marchHalts.limit,
  async read(game) {
    const halts: number[] = [];
    for (const handover of handoversOf(game)) await march(handover, true, halts);
    return readingOf(halts);
  },
};

/** The replay differs only in that nobody is attending, so that no Opportunity halts anybody. */
export const lateFormations: CascadeTripwire = {
  measure: "share of a person's Formations that arrive later than without Opportunities, less those that arrive sooner",
  of: "marches",
  limit: { under: 0.05 },
  async read(game) {
    const delays: number[] = [];
    for (const handover of handoversOf(game)) {
      const halts: number[] = [];
      const turns = await march(handover, true, halts);
      if (turns > 0) delays.push(halts.includes(1) ? Math.sign(turns - (await march(handover, false, []))) : 0);
    }
    return readingOf(delays);
  },
};

/** Adds 1 for each activation of a marching unit that ends in a halt, and 0 for each other. */
function haltWitness(seats: readonly number[], halts: number[]): Witness {
  let told: number | undefined;
  return {
    before({ staffs }, unit) {
      const staff = staffs[unit.owner];
      const self = seats.includes(unit.owner) ? knownAs(staff, unit) : undefined;
      const marching =
        self && (self.order ? isMarch(self.order) : mandateOf(staff.view, self)?.posture?.is === "march");
      told = marching ? staff.news.events.length : undefined;
    },
    after({ staffs }, { owner }) {
      if (told !== undefined) halts.push(Number(staffs[owner].news.events.slice(told).some(isHalt)));
    },
  };
}

function isHalt(event: Event): boolean {
  return event.type === "opportunity" && event.result === "halted";
}

/** The turns that the seat's largest column takes over a march, as far as the handover lasts; 0 if it has none. */
async function march(handover: Handover, attending: boolean, halts: number[]): Promise<number> {
  const { world, seat } = handover;
  const orders = marchingOrders(world.staffs[seat].view);
  if (!orders) return 0;
  const done = ({ plans }: View): boolean =>
    !plans.formations.some(({ id, posture }) => id === FORMATION.id && posture);
  const person = { orders: { ...orders, attending }, witness: haltWitness([seat], halts), done };
  return (await playOn(handover, person, scarecrow)).length;
}

/** The column marches on the nearest foreign city that is a real march away, and everybody else stands down. */
function marchingOrders(view: View): Orders | undefined {
  const { grid } = view.board;
  const army = ownUnits(view).filter((unit) => isInTheField(view, unit));
  const columns = army.map(({ tile }) => army.filter((unit) => distance(grid, unit.tile, tile) <= COLUMN.spread));
  const column = best(columns, ({ length }) => (length >= COLUMN.least ? length : undefined));
  if (!column) return undefined;
  const goal = best(foreignCities(view), ({ tile }) => {
    const away = distance(grid, column[0].tile, tile);
    return away >= COLUMN.march ? -away : undefined;
  });
  if (!goal) return undefined;
  return {
    opportunities: "leave",
    formations: [{ ...FORMATION, posture: { is: "march", to: goal.tile } }],
    units: ownUnits(view).map((unit) => relieved(unit, { formation: column.includes(unit) ? FORMATION.id : null })),
  };
}
