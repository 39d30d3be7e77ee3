/** The page's end of the table's Worker. */
import type { Remote } from "comlink";
import { type Connection, connect } from "./connection.ts";
import type { TableWorker } from "./table.worker.ts";

export function spawnTable(): Connection<TableWorker> {
  return connect(new Worker(new URL("./table.worker.ts", import.meta.url), { type: "module" }));
}

/** Runs one job in a Worker that ends with it. */
export async function errand<T>(job: (table: Remote<TableWorker>) => Promise<T>): Promise<T> {
  const { remote, failure, end } = spawnTable();
  try {
    return await Promise.race([job(remote), failure]);
  } finally {
    end();
  }
}
