import { expect, test } from "vitest";
import { adjust, makeCamera, pan, reveal, scaleOf, settle, toBoard, toScreen, zoomBy } from "./camera.ts";

const window = { width: 1000, height: 700, ratio: 1.5 };
const camera = adjust(makeCamera(128, 96, { x: 60, y: 40 }, 45.1), window);

test("tiles and the board's corner fall on whole device pixels", () => {
  const { x, y } = toScreen(pan(camera, 0.37, -11.2), { x: 0, y: 0 });
  for (const pixels of [x, y, scaleOf(camera)]) expect(pixels * 1.5).toBeCloseTo(Math.round(pixels * 1.5));
});

test("zooming keeps the point under the pointer", () => {
  const pointer = { x: 130, y: 610 };
  const before = toBoard(camera, pointer);
  const zoomed = zoomBy(camera, 1.7, pointer);
  expect(scaleOf(zoomed)).toBeGreaterThan(75);
  expect(toScreen(zoomed, before).x).toBeCloseTo(pointer.x, -0.5);
  expect(toScreen(zoomed, before).y).toBeCloseTo(pointer.y, -0.5);
});

test("the board cannot be dragged out of the window", () => {
  const corner = toScreen(pan(camera, 1e6, 1e6), { x: 0, y: 0 });
  expect(corner.x).toBeLessThan(window.width / 4);
  expect(corner.y).toBeLessThan(window.height / 4);
});

test("zoomed right out, and at first sight if it is small, the whole board shows", () => {
  const small = settle({ ...makeCamera(20, 14, { x: 2, y: 2 }, 80), ...window });
  for (const whole of [zoomBy(camera, 0), small]) {
    const [first, last] = [toScreen(whole, { x: 0, y: 0 }), toScreen(whole, { x: whole.columns, y: whole.rows })];
    expect(Math.min(first.x, first.y, window.width - last.x, window.height - last.y)).toBeGreaterThan(0);
  }
});

test("revealing a point moves only when it is out of view", () => {
  expect(reveal(camera, { x: 62, y: 41 }).centre).toEqual(camera.centre);
  const { x, y } = toScreen(reveal(camera, { x: 5, y: 90 }), { x: 5, y: 90 });
  expect(x > 0 && x < window.width && y > 0 && y < window.height).toBe(true);
});
