import { describe, expect, test } from "vitest";
import { RULES } from "../../model/table.ts";
import { at, scene } from "../../rules/scene.fixture.ts";
import { war } from "../trials/war.fixture.ts";
import { chapterOf, chaptersOf } from "./chronicle.ts";
import { digest } from "./digest.ts";
import { MOST_LINES } from "./entry.ts";
import { LONGEST_MS, makePlayback } from "./playback.ts";
import { sidesBeaten, warningsOf } from "./race.ts";
import { stageOf } from "./stage.ts";
import { summarise } from "./summary.ts";
import { layTogether } from "./together.ts";

const NAMES = ["Ann", "Bo"];
const texts = (chapter) => digest(chapter, NAMES).map(({ text }) => text.replace(/\d+/g, "#"));
const leaves = (entries) => entries.flatMap((entry) => (entry.parts ? leaves(entry.parts) : entry));

describe("a turn with every kind of event", () => {
  const { streams } = war();

  test("is told to the seat that gave the orders", () => {
    expect(texts(chapterOf(streams[0], 1))).toEqual([
      "Ann began a Great Work at Birch.",
      "Ann razed Elm.",
      "Cedar revolted against Ann.",
      "Dogwood is fully integrated.",
      "Enemy Cadre was overrun at M#.",
      "Scout # is cut off at P#.",
      "Enemy Flak fired on Bomber # (−#) over Fir.",
      expect.stringMatching(/^Bomber # struck the Industry of Fir: (a level was wrecked|it stood)\.$/),
      expect.stringMatching(/^Rockets # fired a salvo on \w#, hitting enemy /),
      "Bomber # flew to Birch.",
    ]);
  });

  test("is counted on the scorecard", () => {
    const { hits } = streams[0][1].events.find(({ type }) => type === "salvo");
    const card = Object.fromEntries(summarise(streams, NAMES, 0).scorecard.map(({ label, values }) => [label, values]));
    expect(card).toMatchObject({
      "Damage dealt": [hits.reduce((sum, { loss }) => sum + loss, 0), 0],
      "Units destroyed": [1, 0],
      "Cities lost": [1, 0],
    });
  });

  test("is told to its victim without what the victim could not see", () => {
    const told = texts(chapterOf(streams[1], 1)).join(" ");
    expect(told).toMatch(/Unseen Rockets fired a salvo.* hitting /);
    expect(told).toMatch(/A Bomber struck the Industry of Fir/);
    expect(told).not.toMatch(/razed|revolted|cut off|flew|integrated/);
  });

  test("is told once over in the view of everything, with each of a salvo's victims as its owner knows it", () => {
    const together = layTogether(chaptersOf(streams, 1));
    const told = (events) => events.map(({ type }) => type).filter((type) => type !== "sighted" && type !== "faded");
    expect(told(together.events).sort()).toEqual(told(streams[0][1].events).sort());
    const { hits } = together.events.find(({ type }) => type === "salvo");
    const felt = streams[1][1].events.find(({ type }) => type === "salvo").hits;
    expect(hits.map(({ unit }) => 100 - together.before.board.units[unit].strength)).toEqual(felt.map(() => 0));
    expect(hits.map(({ loss }) => loss)).toEqual(felt.map(({ loss }) => loss));
    expect(together.after.board.cities.get(at(8, 11)).integration).toBe(100);
  });

  test("is played back with its blast, its Bomber and its Flak, and a city stands until it is razed", () => {
    const playback = makePlayback(chapterOf(streams[0], 1));
    const sceneAt = stageOf(playback);
    const scenes = Array.from({ length: playback.length / 50 + 2 }, (_, step) => sceneAt(50 * step));
    const shown = scenes.flatMap(({ effects }) => effects.map((effect) => effect.text ?? effect.kind));
    expect(shown).toEqual(
      expect.arrayContaining([
        "blast",
        "plane",
        "flak",
        "smoke",
        "Overrun!",
        "Revolt!",
        "Razed",
        "Cut off",
        "Integrated",
      ]),
    );
    const sizes = scenes.map(({ cities }) => cities.find(({ name }) => name === "Elm").size);
    expect([sizes[0], sizes.at(-1)]).toEqual(["town", "ruins"]);
    expect(scenes[0].signs.map(({ kind }) => kind)).not.toContain("greatWork");
  });
});

describe("a crowded turn", () => {
  const chapter = chapterOf(war().streams[0], 1);
  const [infantry, depot] = ["infantry", "depot"].map((kind) =>
    chapter.before.board.units.find((unit) => unit?.type.kind === kind),
  );
  const death = ({ id, type, owner }, tile) => ({
    type: "destroyed",
    unit: id,
    kind: type.kind,
    owner,
    tile,
    fate: "losses",
  });
  const setbacks = [
    "contact",
    "no room",
    "no route",
    "target lost",
    "out of reach",
    "out of range",
    "broken",
    "no escort",
  ];
  const events = Array.from({ length: 200 }, (_, tile) => [
    death(tile === 100 ? depot : infantry, tile),
    { type: "failed", unit: 1, tile, setback: setbacks[tile % setbacks.length] },
    {
      type: "clash",
      attacker: { unit: 1, tile },
      defender: { unit: infantry.id, tile },
      supporters: [],
      result: "held",
    },
  ]).flat();

  test("is merged to a few lines that lose nothing, and keeps a lost Depot apart", () => {
    const entries = digest({ ...chapter, events }, NAMES, events.length);
    const under = (heading) => entries.filter((entry) => entry.heading === heading).map(({ text }) => text);
    expect(under("Losses")).toEqual([`Depot ${depot.id} was destroyed at E5.`, "Bo lost 199 Infantry."]);
    expect(under("Orders not carried out")).toHaveLength(MOST_LINES);
    expect(under("Orders not carried out").at(-1)).toBe("And 50 more.");
    expect(under("Fighting")).toContainEqual(expect.stringMatching(/^\d+ exchanges near Fir\.$/));
    expect(leaves(entries)).toHaveLength(events.length);
  });

  test("is played back in the usual time, with no beat too brief to see", () => {
    const { beats } = makePlayback({ ...chapter, events });
    expect(Math.min(...beats.map(({ length }) => length))).toBeGreaterThan(400);
    expect(Math.max(...beats.map(({ start, length }) => start + length))).toBeLessThanOrEqual(LONGEST_MS + 1e-6);
  });
});

describe("the race to win", () => {
  const cities = [
    [0, 2, 2, { name: "Alder", size: "metropolis", landmark: true, capital: 0 }],
    [0, 6, 2, { name: "Birch", landmark: true }],
  ];
  /** Ann holds 700 of the 800 Standing. Bo accepts any Verdict, if asked to. */
  function playOut(schedule, first = [], concedes = false) {
    const game = scene({ cities, horizon: 400, ...schedule });
    const streams = [0, 1].map((seat) => [game.update(seat)]);
    while (!game.world.outcome) {
      const vote = concedes && game.views[1].gazette.verdict !== null;
      game.play({}, game.world.turn === 1 ? first : [{}, { verdict: vote }]);
      for (const [seat, stream] of streams.entries()) stream.push(game.update(seat));
    }
    return streams;
  }
  const great = playOut({ greatWork: true }, [{ cities: [{ city: at(2, 2), build: "greatWork" }] }]);

  test.each([
    ["by Dominion", "Ann began a Vigil.", () => playOut({ dominion: { share: 700, ebbFrom: 30, vigil: 4 } })],
    ["by Ascendancy", "and kept the lead from then on.", () => playOut({ ascendancy: true })],
    ["by finishing the Great Work", "Ann began the Great Work at Alder.", () => great],
    ["by a Verdict that every rival accepted", "A Verdict was offered in favour of Ann.", () => playOut({}, [], true)],
    ["on Tenure at the Horizon", "Ann took the lead on Tenure for good.", () => playOut({ horizon: 5 })],
  ])("a game won %s says so, and has the step that set it up among its turning points", (way, step, play) => {
    const { detail, turningPoints, plots } = summarise(play(), NAMES, 1);
    expect(detail).toContain(`Ann won ${way}`);
    expect(turningPoints.map(({ text }) => text).join(" ")).toContain(step);
    const titles = plots.map(({ title }) => title).join();
    for (const track of ["Ascendancy", "Great Work"]) expect(titles.includes(track)).toBe(way.includes(track));
  });

  test("an Alarm is loud for the rival alone, and gives the turns that are left", () => {
    const [own, rival] = great.map((stream) => warningsOf(chapterOf(stream, stream.length - 3).after, NAMES));
    expect(rival).toEqual([
      { kind: "alarm", side: 0, rival: true, text: "Alarm! Ann is as little as 2 turns from the Great Work." },
    ]);
    expect(own).toMatchObject([{ rival: false }]);
  });

  test("a Track is out of reach once the turns left cannot make it up", () => {
    const turns = Math.ceil(RULES.greatWork.works / RULES.greatWork.rate);
    const [stream] = playOut({ greatWork: true, horizon: turns });
    const beaten = (turn, track) => sidesBeaten(chapterOf(stream, turn).after, track);
    expect([beaten(0, "greatWork"), beaten(1, "greatWork")]).toEqual([[], [0, 1]]);
    expect([beaten(1, "tenure"), beaten(turns - 1, "tenure")]).toEqual([[], [1]]);
  });
});
