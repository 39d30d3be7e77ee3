/** What the planner builds beyond the staff's usual work. */
import { commission, isIdle } from "../doctrine/purse.ts";
import type { Council } from "./council.ts";
import { unguarded } from "./obligations.ts";

export function raiseGuards(council: Council): void {
  for (const { tile } of unguarded(council)) {
    const city = council.view.board.cities.get(tile);
    if (city && isIdle(council, city)) commission(council, city, "militia", "against raiders");
  }
}
