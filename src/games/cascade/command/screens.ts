/** Who stands where on a screen. Places are dealt in the order in which the units already stand, so none cross. */
import type { Station } from "../model/duty.ts";
import type { Grid } from "../model/grid.ts";
import { canAttack } from "../model/table.ts";
import type { KnownUnit } from "../view/view.ts";
import type { Plan } from "./plan.ts";

type Screen = Station & { is: "screen" };

export function spreadScreens(grid: Grid, plan: Plan, units: readonly KnownUnit[]): void {
  const screens = new Map<number, { screen: Screen; members: KnownUnit[] }>();
  for (const unit of units) {
    const screen = plan.mandates.get(unit.id)?.posture;
    if (screen?.is !== "screen") continue;
    // Guns and the like spread out on their own, so that they never take a rifleman's place in the line.
    const key = 4 * (screen.from * grid.size + screen.to) + (screen.area ? 2 : 0) + (canAttack(unit.type) ? 1 : 0);
    const group: { screen: Screen; members: KnownUnit[] } = screens.get(key) ?? { screen, members: [] };
    screens.set(key, group);
    group.members.push(unit);
  }
  for (const { screen, members } of screens.values()) spread(grid, plan, screen, members);
}

/** Each unit takes the middle of one of as many equal parts as there are units. */
function spread({ x, y, width }: Grid, { stations }: Plan, { from, to, area }: Screen, members: KnownUnit[]): void {
  const [across, down] = [x[to] - x[from], y[to] - y[from]];
  const along = (span: number, part: number, parts: number): number =>
    Math.round((span * (2 * part + 1)) / (2 * parts));
  const inOrder = (units: KnownUnit[], east: number, south: number): KnownUnit[] =>
    units.sort((a, b) => (x[a.tile] - x[b.tile]) * east + (y[a.tile] - y[b.tile]) * south || a.id - b.id);
  const count = members.length;
  if (!area) {
    for (const [place, { id }] of inOrder(members, across, down).entries())
      stations.set(id, from + along(down, place, count) * width + along(across, place, count));
    return;
  }
  let columns = 1;
  while (columns < count && columns * columns * (Math.abs(down) + 1) < count * (Math.abs(across) + 1)) columns++;
  const rows = Math.ceil(count / columns);
  inOrder(members, 0, down);
  for (let row = 0; row < rows; row++) {
    const rank = inOrder(members.slice(row * columns, (row + 1) * columns), across, 0);
    for (const [place, { id }] of rank.entries())
      stations.set(id, from + along(down, row, rows) * width + along(across, place, rank.length));
  }
}
