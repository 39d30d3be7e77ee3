/** Plots of estimates with their intervals, against the lines that they are judged by. */
import * as Plot from "@observablehq/plot";
import type { Limit } from "../probes/figure.ts";
import type { Markup, Tone } from "./page.ts";
import { COLOURS, figureOf, sideNames, svgOf } from "./plot.ts";

export interface Estimate {
  readonly value: number;
  readonly interval?: readonly [number, number];
  readonly tone?: Tone;
}

export interface RangeRow extends Estimate {
  readonly name: string;
  /** Everything below this fails, and is shaded. */
  readonly floor?: number;
  /** Other values to compare it with, drawn hollow. */
  readonly beside?: readonly { readonly value: number; readonly symbol: "diamond" | "square" }[];
}

export interface Axis {
  readonly label: string;
  readonly domain?: readonly [number, number];
  /** Where a dashed line goes. */
  readonly par?: number;
}

const ROW_PIXELS = 34;

export function rangePlot(rows: readonly RangeRow[], { label, domain, par }: Axis): Markup {
  const data = rows.map((row, y) => ({ ...row, y }));
  const floored = data.filter(({ floor }) => floor !== undefined && floor > 0);
  const beside = data.flatMap(({ beside = [], y }) => beside.map((each) => ({ ...each, y })));
  return figureOf(label, (width) => {
    const names = sideNames(
      rows.map(({ name }) => name),
      width,
    );
    return {
      height: rows.length * ROW_PIXELS + 46,
      marginTop: 2,
      marginBottom: 44,
      marginLeft: names.margin,
      x: { label, domain, nice: true, grid: true, ticks: width / 80, labelAnchor: "center", labelArrow: false },
      y: { type: "band", domain: data.map(({ y }) => y), label: null, tickSize: 0, tickFormat: names.at, padding: 0.2 },
      symbol: { type: "identity" },
      marks: [
        Plot.barX(floored, { x1: 0, x2: "floor", y: "y", fill: COLOURS.bad, fillOpacity: 0.13 }),
        Plot.tickX(floored, { x: "floor", y: "y", stroke: COLOURS.bad, strokeWidth: 1.5 }),
        par === undefined ? null : Plot.ruleX([par], { strokeDasharray: "4 3", strokeOpacity: 0.6 }),
        Plot.dot(beside, { x: "value", y: "y", symbol: "symbol", r: 6, stroke: "var(--muted)", strokeWidth: 1.2 }),
        ...estimateMarks(data, "y"),
      ],
    };
  });
}

/** One estimate on a scale of its own, small enough for a table's cell. What the limit forbids is shaded. */
export function gauge(estimate: Estimate, { least, most, under }: Limit, label: string): Markup {
  const top = most ?? under;
  const known = [0, estimate.value, ...(estimate.interval ?? []), least ?? 0, top ?? 0].filter(Number.isFinite);
  const span = Math.max(...known) - Math.min(...known) || 1;
  const domain = [Math.min(...known) - span * 0.04, Math.max(...known) + span * 0.25];
  const barred = [
    ...(least === undefined ? [] : [{ edge: least, end: domain[0] }]),
    ...(top === undefined ? [] : [{ edge: top, end: domain[1] }]),
  ];
  return svgOf(label, {
    width: 150,
    height: 20,
    margin: 0,
    x: { domain, axis: null },
    marks: [
      Plot.frame({ fill: COLOURS.good, fillOpacity: 0.09 }),
      Plot.barX(barred, { x1: "edge", x2: "end", fill: "var(--card)" }),
      Plot.barX(barred, { x1: "edge", x2: "end", fill: COLOURS.bad, fillOpacity: 0.16 }),
      Plot.tickX(barred, { x: "edge", stroke: COLOURS.bad, strokeWidth: 1.5 }),
      ...estimateMarks([estimate]),
    ],
  });
}

function estimateMarks(data: readonly Estimate[], y?: string): Plot.Markish[] {
  const colour = ({ tone = "plain" }: Estimate): string => COLOURS[tone];
  const end = (at: number) => (each: Estimate) => each.interval?.[at] ?? each.value;
  const place = y ? { y } : {};
  const whisker = { x1: end(0), x2: end(1), stroke: colour, strokeWidth: 3, strokeLinecap: "round" };
  return [
    Plot.ruleY(data, { ...whisker, y: y ?? null }),
    Plot.dot(data, { x: "value", ...place, r: 5, fill: colour, stroke: "var(--card)", strokeWidth: 1 }),
  ];
}
