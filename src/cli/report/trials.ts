/** The reports of `audit`, `probe` and `drill`. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type AuditReport, describeFinding } from "../../lab/audit/report.ts";
import { type DrillReport, type DrillRow, runDrills } from "../../lab/drills/run.ts";
import type { Drilling } from "../../lab/drills/seeds.ts";
import { prepareReplays, writeReplay } from "../../lab/matches/replays.ts";
import type { ProbeReport } from "../../lab/probes/run.ts";
import { type Content, detailed, note, type Page, section, table } from "../../lab/report/page.ts";
import type { Baseline } from "../baseline.ts";
import { count, figure } from "../output.ts";
import { figureTable } from "./figures.ts";
import { type Desk, passedTile, provisionalBadge, recordLink, verdictBadge } from "./parts.ts";

export function auditPage(report: AuditReport, game: string, agent: string): Page {
  const { pass, verdict, games, positions, leaks, streamMismatches, replayMismatches, agentErrors } = report;
  return {
    command: "audit",
    game,
    title: `The fairness of ${agent}`,
    lead: [verdictBadge(pass || (report.findings.length > 0 ? "fail" : "inconclusive")), verdict],
    tiles: [
      { label: "Twins", value: figure(positions), note: `from ${count(games, "game")}` },
      { label: "Leaks", value: figure(leaks) },
      { label: "Stream mismatches", value: figure(streamMismatches) },
      { label: "Replay mismatches", value: figure(replayMismatches) },
      { label: "Agent errors", value: figure(agentErrors) },
    ],
    sections: auditSection(report),
  };
}

export function auditSection({ kinds, findings }: AuditReport): Content {
  return (
    kinds.length + findings.length > 0 &&
    section(
      "Audit",
      "Something hidden from a seat is changed in one of two twin games, and the seat must live through the same things in both.",
      table(
        ["what was changed", "twins", "steps compared", "leaks", ""],
        kinds.map(({ what, positions, steps, leaks }) => [
          what,
          ...[positions, steps, leaks].map(figure),
          verdictBadge(leaks === 0),
        ]),
      ),
      findings.map((finding) => note(describeFinding(finding))),
    )
  );
}

export function probePage(report: ProbeReport, baseline: Baseline | undefined): Page {
  const { game, probe, agent, seeds, games, provisional, figures, pass } = report;
  const before = new Map(Object.entries(baseline?.metrics ?? {}));
  const failed = figures.flatMap((each) => (each.pass === false ? each.name : []));
  const rows = figures.map((each) => ({
    ...each,
    before: before.get(each.name),
    verdict: each.limit && (each.pass ? ("pass" as const) : ("fail" as const)),
  }));
  return {
    command: "probe",
    game,
    title: agent ? `${probe}, with ${agent}` : probe,
    lead: [
      verdictBadge(pass),
      provisionalBadge(provisional),
      pass ? "Every figure keeps to its limit." : `Not passed: ${failed.join(", ")}.`,
    ],
    tiles: [
      passedTile(
        "Limits kept",
        figures.flatMap(({ pass: kept }) => (kept === undefined ? [] : { pass: kept })),
      ),
      { label: "Seeds", value: figure(games), note: `from ${seeds}-0` },
      baseline && { label: "Seeds before", value: figure(baseline.games), note: `from ${baseline.seeds}-0` },
    ],
    sections: section(
      "Figures",
      "Measured against the true world. What a limit forbids is shaded red.",
      figureTable(rows, "before"),
    ),
    footer: provisional && "Provisional: fewer seeds than a full run.",
  };
}

export async function drillPage(report: DrillReport, desk: Desk, drilling: Drilling): Promise<Page> {
  const { game, agent, seeds, rows, pass } = report;
  const failed = rows.filter((row) => !row.pass);
  const misses: Content[][] = [];
  for (const row of failed) {
    const [{ expectation, means, rotation, seed, turn, found, record }] = row.failures;
    const kept = record ?? (await recordAgain(row, drilling, desk));
    const instance = detailed(found, `turn ${turn}, ${rotation}, seed ${seed}`);
    misses.push([row.name, detailed(expectation, means), instance, kept && recordLink(desk, kept)]);
  }
  return {
    command: "drill",
    game,
    title: `${agent} at drill`,
    lead: [
      verdictBadge(pass),
      pass ? "Every expectation was met." : `Not passed: ${failed.map(({ name }) => name).join(", ")}.`,
    ],
    tiles: [
      passedTile("Drills passed", rows),
      { label: "Games", value: figure(rows.reduce((sum, row) => sum + row.games, 0)), note: `from ${seeds}-0` },
    ],
    sections: [
      section(
        "Drills",
        "A drill passes only if every one of its games does.",
        table(
          ["drill", "games passed", ""],
          rows.map((row) => [detailed(row.name, row.task), `${row.passed} of ${row.games}`, verdictBadge(row.pass)]),
        ),
      ),
      misses.length > 0 &&
        section(
          "Misses",
          "The first in each drill.",
          table(["drill", "expected", "found", "record"], misses, [1, 2, 3]),
        ),
    ],
  };
}

/** Plays a drill again with records, and keeps that of its first miss. */
async function recordAgain(
  { name, file, games }: DrillRow,
  drilling: Drilling,
  desk: Desk,
): Promise<string | undefined> {
  const replays = mkdtempSync(join(tmpdir(), "fairfoe-drill-"));
  try {
    const { rows } = await runDrills({ ...drilling, paths: [file], replays }, games, { ...desk.options, threads: 1 });
    const record = rows[0].failures[0]?.record;
    if (record) prepareReplays(desk.folder);
    return record && writeReplay(desk.folder, name, readFileSync(record));
  } finally {
    rmSync(replays, { recursive: true });
  }
}
