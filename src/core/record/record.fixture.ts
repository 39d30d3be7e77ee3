/** Records for tests: played ones, and forged ones that carry a good seal. */
import { gunzipSync, gzipSync } from "node:zlib";
import { patrol } from "../../lab/audit/patrol.fixture.ts";
import { sit } from "../../lab/audit/sitting.ts";
import type { AnySuite } from "../../lab/suite.ts";
import { drive, makeRecord } from "../index.ts";

export const suite: AnySuite = patrol();

/** A sitting, played and recorded up to a turn or to its end. */
export async function recorded(turns = Infinity, of = suite) {
  const sitting = sit(of, { seed: "record" }, of.agents.default);
  const { match, players, recorder } = sitting;
  await drive(match, players, { onStep: recorder.onStep, stop: () => match.turn >= turns });
  return { ...sitting, file: await recorder.file() };
}

export function textOf(file: Uint8Array): string {
  return gunzipSync(file).toString();
}

export function sealed(...parts: (string | Uint8Array)[]): Uint8Array {
  const chunks = parts.map((part) => (typeof part === "string" ? gzipSync(part) : part));
  return makeRecord(chunks, new Uint8Array());
}
