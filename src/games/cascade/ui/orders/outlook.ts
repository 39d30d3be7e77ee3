/** The desk as the map shows it: the draft's arrows, what is in hand, and what a click would do. */
import { computed, type ReadonlySignal } from "@preact/signals";
import { aimOf } from "../../command/conditions.ts";
import { heldByEnemy, isHelpless } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import type { Order, Orders } from "../../model/orders.ts";
import { isUnsafe } from "../../view/fire-plan.ts";
import { type AttackPreview, previewAttack } from "../../view/preview.ts";
import type { KnownUnit, View } from "../../view/view.ts";
import { type Arrow, type Counter, type Mark, type Scene, stillScene } from "../map/scene.ts";
import { chances, count } from "../words.ts";
import { amend } from "./amend.ts";
import type { Desk } from "./desk.ts";
import { foresee, orderOf, stanceOf } from "./draft.ts";
import { courseOf, planArrows, reachRegions, turnsFor } from "./plans.ts";
import { sketchPlans } from "./sketches.ts";

/** An order against an enemy in sight, a barrage or a raid. Only an attack on those who can fight has odds. */
export interface Strike {
  readonly unit: KnownUnit;
  readonly target: Tile;
  readonly order: Order;
  readonly attack?: AttackPreview;
  /** Whether a barrage has friends, or their ordered paths, too near. */
  readonly unsafe?: boolean;
}

export interface Outlook {
  readonly still: ReadonlySignal<Scene>;
  readonly scene: ReadonlySignal<Scene>;
  /** The strike that a click would order, and the one that the units in hand already have. */
  readonly proposed: ReadonlySignal<Strike | undefined>;
  readonly ordered: ReadonlySignal<Strike | undefined>;
}

/** More arrows than this under the pointer say no more, and take long to find. */
const MOST_PREVIEWS = 16;

/** The first of the units' attacks to be made or, with none, a bombardment. */
function strikeOf(view: View, draft: Orders, units: readonly KnownUnit[]): Strike | undefined {
  let shelling: Strike | undefined;
  for (const unit of units.toSorted((a, b) => b.type.initiative - a.type.initiative)) {
    const order = orderOf(draft, unit);
    const target = order && order.do !== "move" ? aimOf(view, order) : undefined;
    if (!order || target === undefined) continue;
    if (order.do !== "barrage" && order.do !== "strike" && !heldByEnemy(view.board, view.side, target)) continue;
    if (unit.type.range > 0) shelling ??= { unit, target, order };
    else if (isHelpless(view.board, target)) return { unit, target, order };
    else {
      const attack = previewAttack(view, unit, target, (own) => orderOf(draft, own));
      if (attack) return { unit, target, order, attack };
    }
  }
  if (shelling?.order.do !== "barrage") return shelling;
  return { ...shelling, unsafe: isUnsafe(foresee(view, draft), shelling.target) };
}

export function outlookOf(desk: Desk): Outlook {
  const { view, draft, selected, hover, proposal } = desk;
  const still = computed(() => stillScene(view.value));
  const tried = computed(() => {
    if (!proposal.value?.ok) return proposal.value;
    const amended = amend(view.value, draft.value, { units: proposal.value.value });
    const action = (orders: Orders, unit: KnownUnit): string =>
      JSON.stringify({ ...orderOf(orders, unit), alternative: undefined });
    // An order that the units already have is on the map and in the panel, and needs no preview.
    const stale =
      amended.ok &&
      desk.aim.value === "obvious" &&
      selected.value.every((unit) => action(amended.value, unit) === action(draft.value, unit));
    return stale ? undefined : amended;
  });
  const proposed = computed(() =>
    tried.value?.ok && typeof desk.aim.value === "string" && desk.aim.value !== "condition"
      ? strikeOf(view.value, tried.value.value, selected.value)
      : undefined,
  );
  const ordered = computed(() => strikeOf(view.value, draft.value, selected.value));
  /** The standing orders, with those that a click would give if it answers a question or aims a barrage. */
  const sketches = computed(() => {
    const reply = hover.value === undefined ? undefined : desk.question.value?.answer(hover.value);
    const answered = reply && "value" in reply ? amend(view.value, draft.value, reply.value) : undefined;
    const trial = proposed.value?.order.do === "barrage" ? tried.value : answered;
    return trial?.ok
      ? sketchPlans(foresee(view.value, trial.value), desk.selection.value, desk.group.value)
      : standing.value;
  });
  const standing = computed(() => sketchPlans(desk.foreseen.value, desk.selection.value, desk.group.value));
  const planned = computed((): Scene => {
    const idleUnits = new Set(desk.idleUnits.value.map(({ id }) => id));
    const idleCities = new Set(desk.idleCities.value.map(({ tile }) => tile));
    const annotate = (counter: Counter): Counter => {
      const unit = view.value.board.units[counter.unit.id];
      if (unit?.owner !== view.value.seat || view.value.outcome) return counter;
      return {
        ...counter,
        stance: stanceOf(draft.value, unit),
        idle: idleUnits.has(unit.id),
        selected: selected.value.includes(unit),
      };
    };
    return {
      ...still.value,
      counters: still.value.counters.map(annotate),
      cities: still.value.cities.map((city) => ({ ...city, idle: idleCities.has(city.tile) })),
      arrows: planArrows(view.value, draft.value, selected.value),
      regions: desk.question.value ? [] : reachRegions(view.value, selected.value),
    };
  });
  const scene = computed((): Scene => {
    const strike = proposed.value ?? ordered.value;
    const marks: Mark[] = strike?.attack?.low.supporters.map(({ tile }) => ({ kind: "supporter", tile })) ?? [];
    const arrows = [...(planned.value.arrows ?? []), ...strikeArrows(strike)];
    if (tried.value?.ok)
      arrows.push(...previewArrows(view.value, tried.value.value, selected.value, typeof desk.aim.value === "object"));
    if (desk.spotlight.value !== undefined) marks.push({ kind: "spotlight", tile: desk.spotlight.value });
    if (hover.value !== undefined) {
      marks.push({
        kind: tried.value?.ok === false ? "barred" : "cursor",
        tile: hover.value,
      });
    }
    return { ...planned.value, arrows, marks, sketches: sketches.value };
  });
  return { still, scene, proposed, ordered };
}

function previewArrows(view: View, draft: Orders, units: readonly KnownUnit[], otherwise: boolean): Arrow[] {
  return units.slice(0, MOST_PREVIEWS).flatMap((unit): Arrow | [] => {
    const order = orderOf(draft, unit);
    const course = order && courseOf(view, unit, otherwise && order.alternative ? order.alternative.action : order);
    if (!course) return [];
    const later = units.length === 1 && course.steps < course.path.length - 1;
    return { ...course, weight: "trial", label: later ? count(turnsFor(view, unit, course), "turn") : undefined };
  });
}

/** An attack's odds over its target, and the way that the target would fall back. */
function strikeArrows(strike: Strike | undefined): Arrow[] {
  if (!strike?.attack) return [];
  const { target, attack } = strike;
  const odds: Arrow = {
    kind: "attack",
    path: [target],
    steps: 0,
    weight: "bold",
    label: attack.inReach ? chances(attack) : undefined,
  };
  return attack.retreat === undefined
    ? [odds]
    : [{ kind: "retreat", path: [target, attack.retreat], steps: 0, weight: "plain" }, odds];
}
