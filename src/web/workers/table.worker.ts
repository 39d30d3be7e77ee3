/** The table's Worker. It hosts one game, or does one errand with a record's or a drill's file. */
import { expose, proxy } from "comlink";
import { listDrills, readDrill } from "../drills/reading.ts";
import { exportSave, importFile } from "../saves/files.ts";
import { Host, type Source } from "./host.ts";

const table = {
  open: async (id: string, source: Source) => proxy(await Host.open(id, source)),
  importFile,
  exportSave,
  listDrills,
  readDrill,
};

export type TableWorker = typeof table;
expose(table);
