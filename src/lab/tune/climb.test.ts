import { expect, test } from "vitest";
import { makeDraw } from "../../core/draw.ts";
import { saltFromText } from "../../core/secrets.ts";
import { climb } from "./climb.ts";
import { changesAt, dialsOf } from "./dials.ts";

const agent = (weights, more = {}) => ({ name: "it", weights, defaults: weights, skills: [], ...more });
const hundreds = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`w${at}`, 100]));

/** A pair of games between two sets of weights, whose strengths are log odds. `delay` shuffles the order of answers. */
function search(weights, strength, seeds, delay = 0) {
  const compare = async (plus, minus, prefix) => {
    const draw = makeDraw(saltFromText(prefix));
    for (let wait = delay && draw(0, 0, "delay", delay); wait > 0; wait--) await Promise.resolve();
    const chance = 1000 / (1 + Math.exp(strength({ ...weights, ...minus }) - strength({ ...weights, ...plus })));
    return [0, 1].filter((game) => draw(0, game, "luck", 1000) < chance).length - 1;
  };
  return climb({ dials: dialsOf(agent(weights)), prefix: "climb", seeds, cost: 2, compare });
}
const off = (value, best) => Math.abs(Math.log(value / best));

test("one bad weight among sixty is mended in 300 pairs, and the good ones are left as they were", async () => {
  const strength = ({ w0, ...rest }) =>
    -off(w0, 20) - Object.values(rest).reduce((sum, w) => sum + off(w, 100) / 10, 0);
  const { changes, games, path } = await search(hundreds(60), strength, 300);
  expect(Object.keys(changes)).toEqual(["w0"]);
  expect(off(changes.w0, 20)).toBeLessThan(0.5);
  expect([games, path.at(-1)]).toEqual([600, { games: 600, weights: changes }]);
  expect(await search(hundreds(60), strength, 300, 50)).toEqual({ changes, games, path });
});

test("many weights that are each a little wrong are improved together", async () => {
  const loss = (weights) => Object.values(weights).reduce((sum, w, at) => sum + off(w, at % 2 ? 160 : 60) ** 2 / 4, 0);
  const { changes } = await search(hundreds(30), (weights) => -loss(weights), 1200);
  expect(loss({ ...hundreds(30), ...changes })).toBeLessThan(loss(hundreds(30)) / 2);
});

test("a weight far out on a plateau is brought back", async () => {
  const { changes } = await search({ margin: 1000 }, ({ margin }) => (margin < 200 ? 2 : 0), 200);
  expect(changes.margin).toBeLessThan(200);
});

test("whole weights stay whole, signs and spans are kept to, and skills are left alone", () => {
  const weights = { count: 3, rate: 0.25, cost: -40, bias: 0, skill: 1 };
  const dials = dialsOf(agent(weights, { skills: ["skill"] }));
  const at = (place) => changesAt(dials, [place, place, place, place]);
  expect(at(0)).toEqual({ count: 0, rate: 0.01563, cost: -640, bias: -3 });
  expect(at(1)).toEqual({ count: 48, rate: 4, cost: -3, bias: 3 });
  expect(Number.isInteger(at(0.37).cost) && !Number.isInteger(at(0.37).rate)).toBe(true);

  const spanned = dialsOf(agent(weights, { spans: { count: { least: 1, most: 5, step: 1 } } }));
  expect([0, 0.5, 0.7, 1].map((place) => changesAt(spanned, [place]))).toEqual([
    { count: 1 },
    {},
    { count: 4 },
    { count: 5 },
  ]);
});

test("weights are chosen in any letter case, and a wrong name or span is refused", () => {
  const it = agent({ pace: 4, risk: 2, dodge: 1 }, { skills: ["dodge"] });
  expect(dialsOf(it, ["RISK"]).map(({ name }) => name)).toEqual(["risk"]);
  expect(() => dialsOf(it, ["luck"])).toThrow('unknown weight "luck": it has pace, risk');
  expect(() => dialsOf(it, ["dodge"])).toThrow("dodge is a skill");
  expect(() => dialsOf({ ...it, spans: { pace: { least: 9, most: 1, step: 1 } } })).toThrow('the span "pace"');
});
