/** The cost of a seat-turn when a whole army is under standing orders. */
import { saltFromText } from "../../../../core/secrets.ts";
import type { Benchmark } from "../../../../lab/suite.ts";
import { cascade } from "../../game.ts";
import { startWorld } from "../../rules/start.ts";
import { copy } from "../../rules/world.ts";
import { campaign, campaignOrders } from "./campaign.ts";

const TURNS = 30;

/** `resolve` and `report`, from the turn in which the orders are given and every route is planned. */
export function command(name: string, scale: number): Benchmark {
  return {
    name,
    unit: "ms",
    prepare() {
      const theatre = campaign(scale);
      const start = startWorld(theatre, saltFromText("campaign"));
      const orders = start.staffs.map(({ view }) => campaignOrders(theatre, view));
      return () => {
        const world = copy(start);
        for (let turn = 0; turn < TURNS; turn++) {
          cascade.resolve(world, turn === 0 ? orders : []);
          for (const seat of orders.keys()) cascade.report(world, seat);
        }
        return TURNS * orders.length;
      };
    },
  };
}
