import { describe, expect, test } from "vitest";
import { unitsOf } from "../../model/board.ts";
import { at, scene } from "../../rules/scene.fixture.ts";
import { absorb, describeAll } from "../../view/update.ts";
import { copyView, ownUnits } from "../../view/view.ts";
import { centreOf, HIDDEN, stillScene } from "../map/scene.ts";
import { campaign, NAMES } from "../trials/campaign.fixture.ts";
import { chapterOf, chaptersOf, viewAt } from "./chronicle.ts";
import { digest } from "./digest.ts";
import { LONGEST_MS, makePlayback, toldAt } from "./playback.ts";
import { stageOf } from "./stage.ts";
import { summarise } from "./summary.ts";
import { layTogether } from "./together.ts";

const { streams, armies, outcome } = campaign("story");
const turns = [...streams[0].keys()];
const muster = (units) =>
  units
    .filter(({ owner }) => owner >= 0)
    .map(({ owner, type, tile, strength }) => `${[owner, type.kind, tile, strength]}`)
    .sort();

describe("the chronicle", () => {
  test("gives the same view of a turn in whatever order turns are visited", () => {
    for (const turn of [...turns.toReversed(), ...turns]) {
      const plain = streams[0].slice(0, turn + 1).reduce(absorb, undefined);
      expect(describeAll(viewAt(streams[0], turn))).toEqual(describeAll(plain));
    }
  });

  test("lays the seats together into the true armies, and tells each capture and loss once", () => {
    for (const turn of turns) {
      const together = layTogether(chaptersOf(streams, turn));
      const { after, events } = together;
      for (const { text } of digest(together, NAMES)) expect(text).not.toMatch(/a unit|undefined/i);
      expect(muster(unitsOf(after.board))).toEqual(muster(armies[turn]));
      const fallen = (armies[turn - 1] ?? []).filter(({ id }) => !armies[turn].some((unit) => unit.id === id));
      expect(events.filter(({ type }) => type === "destroyed")).toHaveLength(fallen.length);
      const taken = streams.flatMap((stream, seat) =>
        stream[turn].events.filter(({ type, to }) => type === "captured" && to === seat),
      );
      expect(events.filter(({ type }) => type === "captured")).toHaveLength(taken.length);
    }
  });
});

describe("playback", () => {
  const playbacks = turns.slice(1).map((turn) => makePlayback(chapterOf(streams[0], turn)));

  test("keeps within its limit, and never moves one unit two ways at once", () => {
    const all = { ...playbacks[0], events: playbacks.flatMap(({ events }) => events) };
    expect(makePlayback(all).length).toBe(LONGEST_MS);
    for (const { beats, length } of [...playbacks, makePlayback(all)]) {
      const free = new Map();
      for (const beat of beats) {
        expect(beat.start + beat.length).toBeLessThanOrEqual(length + 1e-6);
        if (beat.event.type !== "moved") continue;
        expect(beat.start + 1e-6).toBeGreaterThanOrEqual(free.get(beat.event.unit) ?? 0);
        free.set(beat.event.unit, beat.start + beat.length);
      }
    }
  });

  test("starts in the old fog, and ends with the seat's units and the cities as the new view has them", () => {
    for (const playback of playbacks) {
      const { before, after, length, events } = playback;
      const sceneAt = stageOf(playback);
      expect(sceneAt(0).fog).toEqual(stillScene(before).fog);
      const { counters, cities, fog, effects } = sceneAt(length + 1);
      const own = counters.filter(({ unit }) => unit.owner === 0).map((counter) => [counter.unit.id, counter.at]);
      expect(new Map(own)).toEqual(
        new Map(ownUnits(after).map(({ id, tile }) => [id, centreOf(after.board.grid, tile)])),
      );
      for (const { tile, owner } of cities) expect(owner === 0).toBe(after.board.cities.get(tile).owner === 0);
      expect(stillScene(after).fog.every((state, tile) => state !== HIDDEN || fog[tile] === HIDDEN)).toBe(true);
      expect([effects, toldAt(playback, length)]).toEqual([[], events.length]);
    }
  });
});

test("the digest puts captures and losses first, and gives each failed order its reason and place", () => {
  const game = scene({
    units: [
      ["armour", 0, 4, 4],
      ["infantry", 0, 4, 10],
      ["militia", -1, 5, 4, { strength: 30, disorder: 90 }],
      ["infantry", 1, 6, 10, { stance: "advance" }],
    ],
    cities: [[-1, 5, 4, { name: "Alder" }]],
  });
  const before = copyView(game.views[0]);
  const [armour, infantry] = [0, 1].map((n) => game.known(0, n).id);
  game.play({ 0: { do: "attackTile", tile: at(5, 4) }, 1: { do: "move", via: [at(6, 10)] } });
  const entries = digest({ before, after: game.views[0], events: game.events(0) }, NAMES);
  expect(entries.map(({ tone, text, tile }) => [tone, text, tile])).toEqual([
    ["good", "Ann took Alder.", at(5, 4)],
    ["good", expect.stringMatching(/^Neutral Militia (surrendered|was destroyed) at Alder\.$/), at(5, 4)],
    ["warn", `Infantry ${infantry} stopped at F11: it ran into the enemy.`, at(5, 10)],
    [
      "good",
      expect.stringMatching(`^Armour ${armour} .*attacked neutral Militia \\(−30\\) at Alder: it broke`),
      at(5, 4),
    ],
  ]);
});

test("the summary speaks to its reader, and shows nothing of a stream that it was not given", () => {
  const winner = outcome.points.indexOf(1000);
  expect([winner, 1 - winner, undefined].map((seat) => summarise(streams, NAMES, seat).headline)).toEqual([
    "Victory",
    "Defeat",
    `${NAMES[winner]} won`,
  ]);
  const { detail, scorecard, plots, turningPoints } = summarise([streams[0], undefined], NAMES, 0);
  expect(detail).toMatch(new RegExp(`^${NAMES[winner]} won .*turn ${turns.length - 1}\\.$`));
  expect(scorecard[0]).toEqual({ label: "Standing", values: [streams[0].at(-1).scores[0].standing, undefined] });
  expect(plots.map(({ series }) => series.map(({ values }) => values.length))).toEqual([
    [turns.length, turns.length],
    [turns.length, turns.length],
    [turns.length],
    [turns.length],
  ]);
  expect(turningPoints).toHaveLength(3);
  for (const { turn, place } of turningPoints) {
    expect(streams[0][turn].events.some(({ tile, city }) => (tile ?? city) === place)).toBe(true);
  }
});
