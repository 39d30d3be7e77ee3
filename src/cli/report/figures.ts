/** Measured figures against their limits: a probe's, and the tripwires. */
import type { Verdict } from "../../lab/gauntlet/claim.ts";
import type { Figure } from "../../lab/probes/figure.ts";
import { type Content, detailed, table } from "../../lab/report/page.ts";
import { gauge } from "../../lab/report/ranges.ts";
import { describeLimit, figure } from "../output.ts";
import { TONES, valueText, verdictBadge } from "./parts.ts";

export interface FigureRow extends Figure {
  readonly about?: string;
  readonly games?: number;
  /** Its value in an earlier run, or another agent's. */
  readonly before?: number;
  readonly verdict?: Verdict;
}

/** `before` heads the column of earlier values, if there are any. */
export function figureTable(rows: readonly FigureRow[], before: string): Content {
  const compared = rows.some((row) => row.before !== undefined);
  return table(
    ["figure", ...(compared ? [before] : []), "value, 95% interval", "limit", "evidence", ""],
    rows.map(({ name, about, value, interval, limit, count, of, games, verdict, before: earlier }) => [
      detailed(name, about),
      ...(compared ? [valueText(earlier)] : []),
      detailed(valueText(value), interval?.map(valueText).join(" to ")),
      limit && detailed(gauge({ value, interval, tone: verdict && TONES[verdict] }, limit, name), describeLimit(limit)),
      detailed(`${figure(count)} ${of}`, games !== undefined && `in ${figure(games)} games`),
      verdict && verdictBadge(verdict),
    ]),
  );
}
