import { expect, test } from "vitest";
import { Reservations } from "./index.ts";

test("a claim that meets another's unit or tile gets nothing", () => {
  const book = new Reservations();
  expect(book.claim(0, { units: [1, 2], tiles: [9] })).toBe(true);
  expect(book.claim("raid", { units: [3, 2] })).toBe(false);
  expect(book.claim("raid", { units: [3], tiles: [9] })).toBe(false);
  expect(book.heldBy("raid")).toEqual({ units: [], tiles: [] });
  expect(book.claim("raid", { units: [9], tiles: [1] })).toBe(true);
  expect(book.claim(0, { units: [2, 3] })).toBe(true);
  expect(book.heldBy(0)).toEqual({ units: [1, 2, 3], tiles: [9] });
});

test("a holder releases only its own, in part or whole", () => {
  const book = new Reservations();
  book.claim("siege", { units: [1, 2], tiles: [9] });
  book.claim("raid", { units: [3] });
  book.release("siege", { units: [1, 3] });
  expect([1, 2, 3].map((unit) => book.holderOfUnit(unit))).toEqual([undefined, "siege", "raid"]);
  expect(book.holderOfTile(9)).toBe("siege");
  book.release("siege");
  expect(book.claim("raid", { units: [1, 2], tiles: [9] })).toBe(true);
});
