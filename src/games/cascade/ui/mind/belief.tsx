/** Belief beside the truth: two small maps of the same ground, and the two counts of the enemy. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../../ui/camera.ts";
import { type Pen, penOf } from "../../../../ui/frame.ts";
import { seatLook } from "../../../../ui/seats.tsx";
import { BELIEF_LEVELS } from "../../ai/planner/trace.ts";
import { inSight } from "../../view/view.ts";
import { centreOf } from "../map/scene.ts";
import { disc, paintShape } from "../map/sprites.ts";
import { heatColour, paintBelief } from "../map/thinking.ts";
import { PAPER } from "../map/wash.ts";
import { figure } from "./pencil.ts";
import type { Study } from "./study.ts";

const PIXELS = 320;
const UNWATCHED = "#b4b9bd";
/** A square in which it expects this much force has a blot, or its surest guesses would look the smallest. */
const WHOLE_UNIT = 50;
const [FAINTEST, THICKEST] = [1, 9];

export function Belief({ study }: { study: Study }): JSX.Element {
  const { belief, truth, view } = study;
  const { grid } = view.board;
  /** Area is force, on both maps alike. */
  const blot = (pen: Pen, { x, y }: Point, force: number): void => {
    const radius = Math.max(0.7, grid.width / 45) * Math.sqrt(Math.max(0, force) / 100);
    paintShape(pen, disc(x, y, radius), heatColour(THICKEST));
  };
  const paintTruth = (pen: Pen): void => {
    for (const [tile, force] of truth.hidden) blot(pen, centreOf(grid, tile), force);
  };
  const paintGuess = (pen: Pen): void => {
    const { cell, columns, levels } = belief;
    paintBelief(pen, belief, 1);
    for (let square = 0; square < levels.length; square++) {
      const force = ((BELIEF_LEVELS[Number(levels[square]) - 1] ?? 0) * cell * cell) / 1000;
      const middle = { x: ((square % columns) + 0.5) * cell, y: (Math.floor(square / columns) + 0.5) * cell };
      if (force >= WHOLE_UNIT) blot(pen, middle, force);
    }
  };
  return (
    <section aria-label="Belief and truth">
      <h3>The enemy out of its sight</h3>
      <div class="mind-pair">
        <Inset study={study} title="It believed" {...belief} paint={paintGuess} />
        <Inset study={study} title="The truth" {...truth} paint={paintTruth} />
      </div>
      <p class="mind-key">
        <span>
          <i style={`background:linear-gradient(90deg,${heatColour(FAINTEST)},${heatColour(THICKEST)}),${UNWATCHED}`} />
          Expected
        </span>
        <span>
          <i class="mind-ring" /> Really there
        </span>
        <span>
          <i style={`background:${PAPER}`} /> In sight
        </span>
      </p>
      <p class="note">{judgement(belief.total, truth.total)} A fresh Infantry is 100.</p>
    </section>
  );
}

function judgement(believed: number, real: number): string {
  if (real <= 0) return "The enemy had no army.";
  const error = Math.round((100 * (believed - real)) / real);
  if (error === 0) return "It had the enemy's force right.";
  return `It put the enemy's force ${Math.abs(error)}% too ${error > 0 ? "high" : "low"}.`;
}

interface InsetProps {
  readonly study: Study;
  readonly title: string;
  readonly unseen: number;
  readonly total: number;
  /** The pen counts in tiles. */
  paint(pen: Pen): void;
}

function Inset({ study, title, unseen, total, paint }: InsetProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { view } = study;
  const { grid, cities } = view.board;
  const scale = Math.ceil(PIXELS / grid.width);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const pen = penOf(canvas.current);
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    for (let tile = 0; tile < grid.size; tile++) {
      pen.fillStyle = inSight(view, tile) ? PAPER : UNWATCHED;
      pen.fillRect(grid.x[tile], grid.y[tile], 1, 1);
    }
    const side = Math.max(0.8, grid.width / 36);
    for (const { tile, owner } of cities.values()) {
      const { x, y } = centreOf(grid, tile);
      const square = `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}Z`;
      paintShape(pen, square, seatLook(owner).colour, "#fff", side / 5);
    }
    paint(pen);
  }, [study]);
  return (
    <figure aria-label={title}>
      <canvas ref={canvas} width={grid.width * scale} height={grid.height * scale} />
      <figcaption>
        <b>{title}</b>
        <span>
          {figure(unseen)} <span class="muted">unseen of</span> {figure(total)}
        </span>
      </figcaption>
    </figure>
  );
}
