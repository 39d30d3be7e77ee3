/** Which standing orders the map shows. Units that share a Posture share one drawing of it. */
import type { Posture } from "../../model/duty.ts";
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import { RULES } from "../../model/table.ts";
import { mandateOf } from "../../view/mandate.ts";
import { type KnownUnit, ownUnits, type View } from "../../view/view.ts";
import type { Sketch } from "../map/sketches.ts";
import type { Group } from "./groups.ts";
import { middleOf } from "./selection.ts";

/** Reinforcements within a square this wide are drawn as one stream. */
const STREAM_TILES = 8;

/** `view` has the draft written into it. Of what is not in hand, only fronts, goals, screens and fire are drawn. */
export function sketchPlans(view: View, selection: readonly UnitId[], group: Group | undefined): Sketch[] {
  const inHand = new Set(selection);
  const units = ownUnits(view);
  const { x, y } = view.board.grid;
  const sketches: Sketch[] = [];
  const holds = (is: Group["is"], id: number): boolean =>
    selection.length === 0
      ? group?.is === is && group.id === id
      : units.some((unit) => inHand.has(unit.id) && unit.duty[is] === id);

  for (const { id, name, at, posture } of view.plans.postings) {
    const bold = holds("posting", id);
    sketches.push({ kind: "flag", tone: "front", bold, tile: at, text: name });
    if (posture) sketches.push(...sketchPosture(view, posture, at, bold));
    else if (bold) sketches.push({ ...around(at, RULES.command.posting.radius), tone: "front", bold });
  }
  for (const { id, name, posture } of view.plans.formations) {
    const members = units.filter(({ duty }) => duty.formation === id);
    if (members.length === 0) continue;
    const [bold, middle] = [holds("formation", id), middleOf(view, members)];
    const tile = (posture && goalOf(view, posture)) ?? middle;
    sketches.push({ kind: "flag", tone: "posture", bold, tile, text: name });
    if (posture?.is === "march" && !bold)
      sketches.push({ kind: "heading", tone: "posture", bold, from: middle, to: tile });
    if (posture) sketches.push(...sketchPosture(view, posture, middle, bold));
  }
  const streams = new Set<string>();
  for (const unit of units) {
    const { posture, posting } = unit.duty;
    const bold = inHand.has(unit.id);
    if (posture) sketches.push(...sketchPosture(view, posture, unit.tile, bold));
    else if (posting !== undefined && (bold || (selection.length === 0 && holds("posting", posting)))) {
      const joining = mandateOf(view, unit)?.posture;
      const stream = [posting, ...[x, y].map((axis) => Math.floor(axis[unit.tile] / STREAM_TILES))].join();
      if (joining?.is === "march" && !streams.has(stream)) {
        streams.add(stream);
        sketches.push({ kind: "heading", tone: "front", bold: false, from: unit.tile, to: joining.to });
      }
    }
    sketches.push(...sketchFire(unit, bold));
  }
  const distinct = new Map(
    sketches
      .toSorted((a, b) => Number(a.bold) - Number(b.bold))
      .map((each) => [JSON.stringify({ ...each, bold: false }), each]),
  );
  return [...distinct.values()];
}

/** What a salvo on the aim hits, and all that it could hit as it scatters. */
function sketchBlast(aim: Tile, bold: boolean): Sketch[] {
  const { blast, scatter } = RULES.rockets;
  return [
    { ...around(aim, blast), tone: "fire", bold, filled: true },
    { ...around(aim, blast + scatter), tone: "fire", bold },
  ];
}

/** The tile that a Posture is bound to, if it has one. */
function goalOf({ board }: View, posture: Posture): Tile | undefined {
  switch (posture.is) {
    case "march":
      return posture.to;
    case "screen":
      return posture.from;
    case "survey":
      return posture.around?.tile;
    case "garrison":
      return posture.city;
    case "escort":
      return board.units[posture.unit]?.tile;
    case "reserve":
      return posture.at;
  }
}

function sketchPosture(view: View, posture: Posture, from: Tile, bold: boolean): Sketch[] {
  const style = { tone: "posture", bold } as const;
  if (posture.is === "screen") {
    const ends = { ...style, from: posture.from, to: posture.to };
    return [posture.area ? { ...ends, kind: "zone", margin: 0, filled: bold } : { ...ends, kind: "line" }];
  }
  const to = goalOf(view, posture);
  if (!bold || to === undefined) return [];
  const radius = posture.is === "reserve" ? posture.radius : posture.is === "survey" ? posture.around?.radius : 0;
  return [
    { ...style, kind: "heading", from, to },
    { ...style, ...around(to, radius ?? 0) },
    ...(posture.is === "march" && posture.followOn ? sketchPosture(view, posture.followOn, to, bold) : []),
  ];
}

function sketchFire({ tile, order, duty: { call, salvo } }: KnownUnit, bold: boolean): Sketch[] {
  if (order) return order.do === "barrage" ? sketchBlast(order.tile, bold) : [];
  const aim = salvo?.aim ?? (call?.answer === "deny" ? undefined : call?.aim);
  if (aim === undefined) return [];
  const text = salvo
    ? `Second salvo${salvo.dangerClose ? ", danger close" : ""}`
    : call?.answer
      ? "Fire approved"
      : "Call for fire";
  const style = { tone: "fire", bold } as const;
  return [
    { ...style, kind: "heading", from: tile, to: aim },
    ...sketchBlast(aim, bold),
    { ...style, kind: "flag", tile: aim, text },
  ];
}

function around(tile: Tile, margin: number): { kind: "zone"; from: Tile; to: Tile; margin: number } {
  return { kind: "zone", from: tile, to: tile, margin };
}
