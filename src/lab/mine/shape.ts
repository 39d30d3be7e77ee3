/**
 * Kinds of move for a game whose suite names none, read from the shape of its orders. Words and switches say what
 * sort of thing was ordered. So do the numbers of a small order, but those in a long list name units and places, which
 * differ from game to game, and are left out.
 */
import type { Seat } from "../../core/game.ts";
import type { Step } from "../../core/match.ts";

export const OPENS = "opens with ";
const SHORT_LIST = 4;
const FAILURES = { threw: "failed to give orders", hung: "failed to give orders", refused: "orders refused" };

/** One list for each step. A seat's first orders count a second time as its opening, since most tricks start there. */
export function movesByShape(steps: readonly Step[], seat: Seat): string[][] {
  const first = steps.findIndex(({ orders }) => orders[seat] !== null);
  return steps.map(({ orders, failures = [] }, turn) => {
    const kinds = orders[seat] === null ? [] : kindsOf(JSON.parse(orders[seat]));
    return [
      ...kinds,
      ...(turn === first ? kinds.map((kind) => OPENS + kind) : []),
      ...failures.filter((failure) => failure.seat === seat).map(({ kind }) => FAILURES[kind]),
    ];
  });
}

export function kindsOf(value: unknown, name = "", listed = false): string[] {
  if (value === null || value === false) return [];
  if (value === true) return [name || "true"];
  if (typeof value !== "object") return [listed && typeof value === "number" ? name : `${name} ${value}`.trim()];
  if (Array.isArray(value)) {
    const short = !listed && value.length > 0 && value.length <= SHORT_LIST && value.every(Number.isFinite);
    if (short) return [`${name} ${value.join(",")}`.trim()];
    return [...new Set(value.flatMap((item) => kindsOf(item, name, true)))].filter(Boolean);
  }
  return Object.entries(value).flatMap(([key, field]) =>
    /^\d+$/.test(key) ? kindsOf(field, name, true) : kindsOf(field, name ? `${name}.${key}` : key, listed),
  );
}
