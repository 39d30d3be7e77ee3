import { fileURLToPath } from "node:url";
import { getQuickJS, Scope } from "quickjs-emscripten";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { describeInChromium, launchChromium } from "../web/chromium.fixture.ts";
import { playAll } from "./engines.fixture.ts";

let script = "";
let inNode = {};

beforeAll(async () => {
  const entry = fileURLToPath(new URL("engines.fixture.ts", import.meta.url));
  const lib = { entry, formats: ["iife"], name: "games" };
  const [bundle] = await build({ configFile: false, logLevel: "error", build: { lib, write: false, minify: false } });
  script = `${bundle.output[0].code}\ngames.playAll();`;
  inNode = JSON.parse(await playAll());
});

test("in Node, the games are played out with no agent failing", () => {
  expect(inNode).toMatchObject({
    tictactoe: { over: true, failures: [] },
    "a whole battle": { over: true, failures: [] },
    "the opening of a duel": { turns: 4, failures: [] },
    "a planner at war": { turns: 9, failures: [] },
  });
});

test("the planner's game is long enough for it to play rollouts", () => {
  expect(inNode["a planner at war"].spent).toBeGreaterThan(0);
});

test("QuickJS gives the same signatures as Node", async () => {
  const engine = await getQuickJS();
  const text = Scope.withScope((scope) => {
    const vm = scope.manage(engine.newContext());
    const playing = scope.manage(vm.unwrapResult(vm.evalCode(script)));
    vm.runtime.executePendingJobs();
    return vm.getString(scope.manage(vm.unwrapResult(vm.getPromiseState(playing))));
  });
  expect(JSON.parse(text)).toEqual(inNode);
});

describeInChromium("Chromium", () => {
  test("gives the same signatures as Node", async () => {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      expect(JSON.parse(await page.evaluate(script))).toEqual(inNode);
    } finally {
      await browser.close();
    }
  });
});
