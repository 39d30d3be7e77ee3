/** The heat map, the bars and the paths. */
import * as Plot from "@observablehq/plot";
import type { Markup, Tone } from "./page.ts";
import { COLOURS, figureOf, sideNames } from "./plot.ts";

export interface HeatCell {
  /** Places in the list of names. */
  readonly row: number;
  readonly column: number;
  readonly score: number;
  /** A second line, where there is room for one. */
  readonly detail: string;
  readonly title: string;
}

export interface Bar {
  readonly label: string;
  readonly value: number;
  readonly text: string;
  readonly tone: Tone;
}

export interface Line {
  readonly points: readonly (readonly [x: number, y: number])[];
  readonly tone: Tone;
}

export interface Bound {
  readonly value: number;
  readonly label: string;
  readonly tone: Tone;
}

/** Columns are numbered as the rows are, since names do not fit above them. */
export function heatMap(names: readonly string[], cells: readonly HeatCell[], par: number): Markup {
  const places = names.map((_, at) => at);
  const ink = ({ score }: HeatCell): string => (score < par * 0.3 || score > 1 - (1 - par) * 0.3 ? "#fff" : "#1c1c1c");
  return figureOf("Each row's score against each column", (width) => {
    const side = sideNames(
      names.map((name, at) => `${at + 1}  ${name}`),
      width,
    );
    const size = Math.min(130, (width - side.margin) / names.length);
    const roomy = size >= 76;
    const at = { x: "column", y: "row", fill: ink };
    const head = (column: number): string =>
      names[column].length * 7 + 20 < size ? `${column + 1}  ${names[column]}` : `${column + 1}`;
    return {
      width: side.margin + size * names.length,
      height: 26 + Math.min(size, 60) * names.length,
      margin: 0,
      marginTop: 26,
      marginLeft: side.margin,
      padding: 0,
      x: { type: "band", domain: places, axis: "top", label: null, tickSize: 0, tickFormat: head },
      y: { type: "band", domain: places, label: null, tickSize: 0, tickFormat: side.at },
      color: { type: "linear", domain: [0, par, 1], range: ["#a8321f", "#f1ead6", "#1f5688"], interpolate: "lab" },
      marks: [
        Plot.cell(places, { x: places, y: places, fill: "var(--line)", fillOpacity: 0.3, inset: 1, rx: 4 }),
        Plot.cell(cells, { x: "column", y: "row", fill: "score", title: "title", inset: 1, rx: 4 }),
        size >= 30
          ? Plot.text(cells, {
              ...at,
              text: ({ score }) => score.toFixed(roomy ? 3 : 2),
              dy: roomy ? -8 : 0,
              fontSize: roomy ? 16 : 11,
              fontWeight: 700,
            })
          : null,
        roomy ? Plot.text(cells, { ...at, text: "detail", dy: 11, fontSize: 11 }) : null,
      ],
    };
  });
}

export function barChart(bars: readonly Bar[], label: string): Markup {
  return figureOf(label, (width) => ({
    width: Math.min(width, bars.length * 130),
    height: 210,
    margin: 0,
    marginTop: 22,
    marginBottom: 44,
    x: { type: "band", domain: bars.map((bar) => bar.label), label, tickSize: 0, padding: 0.25 },
    y: { axis: null },
    marks: [
      Plot.barY(bars, { x: "label", y: "value", fill: ({ tone }: Bar) => COLOURS[tone], fillOpacity: 0.85 }),
      Plot.text(bars, { x: "label", y: "value", text: "text", dy: -10, fontWeight: 700 }),
      Plot.ruleY([0], { strokeOpacity: 0.4 }),
    ],
  }));
}

const MAX_POINTS = 400;

/** Lines that end in a dot, between labelled bounds. */
export function pathChart(lines: readonly Line[], bounds: readonly Bound[], labels: { x: string; y: string }): Markup {
  const colour = ({ tone }: Bound): string => COLOURS[tone];
  const last = Math.max(...lines.map(({ points }) => points.at(-1)?.[0] ?? 1));
  return figureOf(`${labels.y}, by ${labels.x}`, (width) => ({
    height: 230,
    marginTop: 28,
    marginBottom: 42,
    marginLeft: 40,
    x: { label: labels.x, ticks: Math.min(width / 100, last), labelAnchor: "center", labelArrow: false },
    y: { label: labels.y, grid: true, nice: true, ticks: 5, insetTop: 10, labelArrow: false },
    marks: [
      Plot.ruleY(bounds, { y: "value", stroke: colour, strokeDasharray: "5 3", strokeWidth: 1.5 }),
      Plot.text(bounds, { y: "value", text: "label", fill: colour, frameAnchor: "left", dx: 6, dy: -9 }),
      ...lines.flatMap(({ points, tone }) => [
        Plot.line(thinned(points), { stroke: COLOURS[tone], strokeWidth: 2 }),
        Plot.dot(points.slice(-1), { fill: COLOURS[tone], r: 4.5 }),
      ]),
    ],
  }));
}

/** Evenly spaced points, and always the last. */
function thinned<Point>(points: readonly Point[]): Point[] {
  const stride = Math.ceil(points.length / MAX_POINTS);
  return points.filter((_, at) => at % stride === 0 || at === points.length - 1);
}
