/** The plans that it weighed, as lists and as each front's table. Pointing at one or choosing it puts it on the map. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PLAN_NAMES, type Weighed } from "../../ai/planner/plans/plan.ts";
import { distance } from "../../model/grid.ts";
import type { View } from "../../view/view.ts";
import { capitalise, percent, placeName } from "../words.ts";
import { figure, signed } from "./pencil.ts";
import type { Study } from "./study.ts";

/** The plan that is picked stays on the map; one that is pointed at takes its place for the moment. */
export interface Hand {
  readonly picked: Weighed | undefined;
  pick(plan: Weighed | undefined): void;
  point(plan: Weighed | undefined): void;
}

interface Props {
  readonly study: Study;
  readonly hand: Hand;
}

/** Chances are rounded down, so a whole table's may fall a little short of 1000. */
const WHOLE_TABLE = 990;

export function Plans({ study, hand }: Props): JSX.Element {
  const { plans, fronts, view } = study;
  const list = (verdict: Weighed["verdict"]): JSX.Element[] =>
    plans
      .filter((plan) => plan.verdict === verdict)
      .map((plan, index) => (
        <li key={index} data-verdict={verdict}>
          <Choice plan={plan} hand={hand}>
            <span class="row-text">
              <span>
                <b>{PLAN_NAMES[plan.kind]}</b> {targetOf(view, plan)}
              </span>
              <small class="muted">{capitalise(plan.reason)}</small>
            </span>
            <span class="mind-score">
              {verdict === "chosen" && "✓ "}
              {verdict === "blocked" ? "✕" : figure(plan.score)}
            </span>
          </Choice>
        </li>
      ));
  const [chosen, rejected, blocked] = [list("chosen"), list("rejected"), list("blocked")];
  return (
    <>
      <section aria-label="Plans chosen">
        <h3>Plans chosen, by merit</h3>
        {chosen.length > 0 ? <ul class="mind-plans">{chosen}</ul> : <p class="muted">None.</p>}
      </section>
      {fronts.map((ways, index) => (
        <Front key={index} view={view} ways={ways} hand={hand} />
      ))}
      {Object.entries({ "Plans rejected": rejected, "Plans blocked": blocked }).map(
        ([title, rows]) =>
          rows.length > 0 && (
            <details key={title} open={title === "Plans rejected" || undefined}>
              <summary>
                {title} ({rows.length})
              </summary>
              <ul class="mind-plans">{rows}</ul>
            </details>
          ),
      )}
    </>
  );
}

function Front({ view, ways, hand }: { view: View; ways: readonly Weighed[]; hand: Hand }): JSX.Element {
  const hypotheses = [...new Set(ways.flatMap(({ results = {} }) => Object.keys(results)))];
  const told = ways.reduce((sum, { chance = 0 }) => sum + chance, 0);
  const title = `The front ${whereabouts(view, ways[0])}`;
  return (
    <section aria-label={title}>
      <h3>{title}, played out</h3>
      <table class="mind-front">
        <thead>
          <tr>
            <th rowSpan={2} scope="col">
              Force gained
            </th>
            <th colSpan={hypotheses.length} scope="colgroup">
              if they…
            </th>
          </tr>
          <tr>
            {hypotheses.map((hypothesis) => (
              <th key={hypothesis} scope="col">
                {hypothesis}
              </th>
            ))}
            <th scope="col" title="Its chance of being drawn">
              Chance
            </th>
          </tr>
        </thead>
        <tbody>
          {ways.map((way, index) => (
            <tr key={index} data-verdict={way.verdict}>
              <th scope="row">
                <Choice plan={way} hand={hand}>
                  <span class="row-text">
                    <b>
                      {way.verdict === "chosen" && "✓ "}
                      {PLAN_NAMES[way.kind]}
                    </b>
                    <small class="muted">
                      {targetOf(view, way)} · {signed(way.score)}
                    </small>
                  </span>
                </Choice>
              </th>
              {hypotheses.map((hypothesis) => {
                const result = way.results?.[hypothesis];
                const best =
                  result !== undefined && ways.every(({ results }) => (results?.[hypothesis] ?? result) <= result);
                return (
                  <td key={hypothesis} class={best ? "mind-best" : undefined}>
                    {typeof result === "number" && signed(result)}
                  </td>
                );
              })}
              <td class={way.chance ? "mind-best" : undefined}>{percent(way.chance ?? 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {told < WHOLE_TABLE && (
        <p class="note">The other {percent(1000 - told)} went to plans that the record leaves out.</p>
      )}
    </section>
  );
}

function Choice({ plan, hand, children }: { plan: Weighed; hand: Hand; children: JSX.Element[] | JSX.Element }) {
  const button = useRef<HTMLButtonElement>(null);
  const picked = hand.picked === plan;
  useLayoutEffect(() => {
    if (!picked) return;
    button.current?.closest("details")?.setAttribute("open", "");
    button.current?.scrollIntoView({ block: "nearest" });
  }, [picked]);
  return (
    <button
      ref={button}
      type="button"
      class="quiet"
      aria-pressed={picked}
      onClick={() => hand.pick(picked ? undefined : plan)}
      onPointerMove={({ pointerType }) => pointerType === "mouse" && hand.point(plan)}
      onPointerLeave={() => hand.point(undefined)}
    >
      {children}
    </button>
  );
}

function targetOf(view: View, { name, at }: Weighed): string {
  const place = placeName(view, at);
  return name === place || name === "" ? place : `${name} at ${place}`;
}

function whereabouts(view: View, { from, at }: Weighed): string {
  const { grid, cities } = view.board;
  const [centre = at] = from;
  const [nearest] = [...cities.values()].sort(
    (a, b) => distance(grid, a.tile, centre) - distance(grid, b.tile, centre),
  );
  return nearest ? `near ${nearest.name}` : `at ${placeName(view, centre)}`;
}
