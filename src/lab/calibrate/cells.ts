/** What a worker tells a calibration: the cells that a suite's table has. */
import { loadSuite } from "../modules.ts";
import type { Cell } from "../suite.ts";

export async function listCells({ suite }: { suite: string }): Promise<readonly Cell[]> {
  const { cells = [{}] } = await loadSuite(suite);
  return cells.map(({ map, seats }) => ({ map, seats }));
}
