/** A small line plot over turns, as SVG. Lines end in their seat's shape, so they can be told apart without colour. */
import type { ComponentChildren, JSX } from "preact";
import type { Series } from "./game-ui.ts";
import { SeatMark, seatLook } from "./seats.tsx";
import "./widgets.css";

export interface Scales {
  x(turn: number): number;
  y(value: number): number;
}

interface PlotProps {
  readonly title: string;
  readonly series: readonly Series[];
  /** The ends of the axes. By default they fit the series. */
  readonly turns?: number;
  readonly top?: number;
  readonly unit?: string;
  /** Further marks, drawn under the lines. */
  readonly marks?: (scales: Scales) => ComponentChildren;
}

const BOX = { width: 320, height: 160, left: 38, right: 308, top: 10, bottom: 140 };

export function Plot({ title, series, turns, top, unit = "", marks }: PlotProps): JSX.Element {
  const last = turns ?? Math.max(1, ...series.map(({ values, from = 0 }) => from + values.length - 1));
  const most = top ?? Math.max(1, ...series.flatMap(({ values }) => values));
  const step = tickStep(most);
  const ceiling = Math.ceil(most / step) * step;
  const x = (turn: number): number => BOX.left + ((BOX.right - BOX.left) * turn) / last;
  const y = (value: number): number => BOX.bottom - ((BOX.bottom - BOX.top) * value) / ceiling;
  return (
    <figure class="plot">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${BOX.width} ${BOX.height}`} role="img" aria-label={`${title}, by turn`}>
        {ticks(ceiling, step).map((value) => (
          <g key={value}>
            <line x1={BOX.left} x2={BOX.right} y1={y(value)} y2={y(value)} />
            <text x={BOX.left - 5} y={y(value) + 3} text-anchor="end">
              {value.toLocaleString("en", { notation: "compact" }) + unit}
            </text>
          </g>
        ))}
        {ticks(last, tickStep(last)).map((turn) => (
          <text key={turn} x={x(turn)} y={BOX.bottom + 14} text-anchor="middle">
            {turn === 0 ? "Turn" : turn}
          </text>
        ))}
        {marks?.({ x, y })}
        {series.map(({ seat, values, from = 0 }) => {
          const { light, shape } = seatLook(seat);
          const end = `translate(${x(from + values.length - 1)} ${y(values.at(-1) ?? 0)}) scale(4)`;
          return (
            <g key={seat}>
              <polyline
                points={values.map((value, turn) => `${x(from + turn)},${y(value)}`).join(" ")}
                stroke={light}
              />
              <path d={shape} transform={end} fill={light} />
            </g>
          );
        })}
      </svg>
      <div class="plot-key">
        {series.map(({ seat, label }) => (
          <span key={seat}>
            <SeatMark seat={seat} size={9} /> {label}
          </span>
        ))}
      </div>
    </figure>
  );
}

/** The round whole number that divides a range into five parts at most. */
function tickStep(range: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, range / 5)));
  return power * ([1, 2, 5].find((factor) => range <= 5 * factor * power) ?? 10);
}

function ticks(end: number, step: number): number[] {
  return Array.from({ length: Math.floor(end / step) + 1 }, (_, index) => index * step);
}
