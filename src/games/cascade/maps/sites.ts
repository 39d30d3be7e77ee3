/**
 * Where the neutral cities stand. They are dealt out like cards, in rounds.
 *
 * One seat leads a round with the roomiest place in its own country. Every other seat then gets a city of the same
 * size as nearly as far from its capital, and from its nearest neighbour's, as its country allows. Landmarks are
 * dealt in the same way to the frontiers between sides. What does not divide evenly goes to the middle of the map.
 */
import { type Tile, tilesWithin } from "../model/grid.ts";
import { CITY, STEP_COST } from "../model/ground.ts";
import type { CitySize } from "../model/table.ts";
import type { MapSpec } from "./classes.ts";
import { centreOf, type Draft, inset, MARSH, noiseField, opposite, paint, squareSpan, withTwin } from "./draft.ts";
import { isWater } from "./rivers.ts";
import type { Start } from "./starts.ts";
import { travelCosts } from "./travel.ts";

export interface Plot {
  readonly tile: Tile;
  readonly size: CitySize;
  readonly industry: number;
  readonly landmark: boolean;
}

type Rank = Omit<Plot, "tile">;

const rank = (size: CitySize, industry: number, landmark = false): Rank => ({ size, industry, landmark });
const TOWN = rank("town", 1);
const MARKET = rank("city", 1);
/** What each round deals, over and over. Capture drops a level, so Industry 3 gives Armour, and 4 Rockets and Bombers. */
const HOME_ROUNDS = [MARKET, TOWN, TOWN, rank("city", 3), TOWN, rank("metropolis", 4), TOWN, MARKET, TOWN, TOWN];
/** `lean` is the Landmark's place on the way from one capital to the next, in hundredths. */
const LANDMARK_ROUNDS = [
  { lean: 50, rank: rank("city", 4, true) },
  { lean: 42, rank: rank("town", 1, true) },
];
const CENTREPIECE = rank("metropolis", 4, true);

/** Travel before there are roads is guessed at road speed, with something extra for bridging and tunnelling. */
const SURVEY = STEP_COST.map((cost, ground) => (cost > 0 ? 2 : isWater(ground) ? 5 : 8));
/** No city is nearer than this to another, in quarter tiles. */
const CRAMPED = 12;

interface Survey {
  readonly draft: Draft;
  /** By start, then tile. */
  readonly costs: readonly Int32Array[];
  /** The tiles that could take a city. */
  readonly land: readonly Tile[];
  /** By tile, in quarter tiles: how far the nearest city is, up to the `spacing` that cities would like. */
  readonly room: Int16Array;
  readonly spacing: number;
  readonly appeal: Int16Array;
  readonly plots: Plot[];
}

/** Marks the capitals and the other cities on the draft, and gives the others. */
export function placeCities(draft: Draft, spec: MapSpec, starts: readonly Start[]): Plot[] {
  const survey = makeSurvey(draft, spec, starts);
  for (const { tile } of starts) found(survey, tile);
  dealLandmarks(survey, starts, spec.landmarks);
  dealHomes(survey, spec.cities - spec.landmarks - starts.length, spec.deployed);
  return survey.plots;
}

function makeSurvey(draft: Draft, spec: MapSpec, starts: readonly Start[]): Survey {
  const { grid, ground } = draft;
  const spacing = Math.floor(3.6 * Math.sqrt(grid.size / spec.cities));
  const room = new Int16Array(grid.size);
  const appeal = noiseField(draft, "appeal", 2);
  const land: Tile[] = [];
  for (let tile = 0; tile < grid.size; tile++) {
    if (STEP_COST[ground[tile]] === 0 || inset(grid, tile) === 0) continue;
    let [blocked, waterside] = [0, false];
    for (const next of grid.neighbours[tile]) {
      if (STEP_COST[ground[next]] === 0) blocked++;
      waterside ||= isWater(ground[next]);
    }
    if (blocked > 3) continue;
    land.push(tile);
    appeal[tile] = (appeal[tile] >> 8) + (waterside ? 3 : 0) - (ground[tile] === MARSH ? 8 : 0);
    room[tile] = Math.min(spacing, 8 + 7 * inset(grid, tile));
    if (draft.symmetric) room[tile] = Math.min(room[tile], quarters(draft, tile, opposite(grid, tile)));
  }
  const costs = starts.map(({ tile }) => travelCosts(grid, ground, tile, SURVEY));
  return { draft, costs, land, room, spacing, appeal, plots: [] };
}

function dealLandmarks(survey: Survey, starts: readonly Start[], count: number): void {
  const { draft, costs, plots } = survey;
  const apart = 2.6 * Math.sqrt(draft.grid.size / count);
  const crowding = (at: Tile): number => {
    let nearest = draft.symmetric ? quarters(draft, at, opposite(draft.grid, at)) : apart;
    for (const { tile } of plots) nearest = Math.min(nearest, quarters(draft, at, tile));
    return Math.max(0, apart - nearest) / 2;
  };
  const frontiers = starts.flatMap(({ side }, index) => {
    const next = (index + 1) % starts.length;
    if (side === starts[next].side) return [];
    const [near, far] = [costs[index], costs[next]];
    const others = costs.filter((cost) => cost !== near && cost !== far);
    const between = (tile: Tile): boolean =>
      3 * Math.abs(near[tile] - far[tile]) < near[tile] + far[tile] &&
      others.every((cost) => cost[tile] > Math.min(near[tile], far[tile]));
    return [{ near, far, land: survey.land.filter(between) }];
  });
  dealMiddle(survey, count % frontiers.length, CENTREPIECE);
  const dealt = dealtTo(survey, frontiers);
  for (let round = 0; round < Math.floor(count / frontiers.length); round++) {
    const { lean, rank } = LANDMARK_ROUNDS[round % LANDMARK_ROUNDS.length];
    let length: number | undefined;
    for (const { near, far, land } of dealt) {
      const tile = settle(survey, land, rank, (at) => {
        const way = near[at] + far[at];
        return (
          crowding(at) +
          Math.abs(100 * near[at] - lean * way) / 10 +
          (length === undefined ? way / 4 : 2 * Math.abs(way - length))
        );
      });
      length ??= near[tile] + far[tile];
    }
  }
}

/** With `close`, each seat's cities lie well behind its frontier. */
function dealHomes(survey: Survey, count: number, close: boolean): void {
  const { costs, spacing } = survey;
  dealMiddle(survey, count % costs.length, TOWN);
  const countries = dealtTo(survey, costs).map((own) => {
    const rival = new Int32Array(own.length).fill(own.length);
    for (const other of costs) {
      if (other !== own) for (const tile of survey.land) rival[tile] = Math.min(rival[tile], other[tile]);
    }
    return { own, rival, land: survey.land.filter((tile) => own[tile] * (close ? 2 : 1) < rival[tile]), owed: 0 };
  });
  for (let round = 0; round < Math.floor(count / costs.length); round++) {
    const rank = HOME_ROUNDS[round % HOME_ROUNDS.length];
    const leader = countries[round % countries.length];
    const nearby = (at: Tile): number => (round < 2 ? 2 * Math.abs(leader.own[at] - spacing / 2.5) : 0);
    const model = settle(survey, leader.land, rank, nearby);
    for (const country of countries) {
      if (country === leader) continue;
      const { own, rival, land } = country;
      const wanted = leader.own[model] + country.owed;
      const misfit = (at: Tile): number =>
        2 * Math.abs(own[at] - wanted) + Math.abs(rival[at] - leader.rival[model]) / 3;
      country.owed = wanted - own[settle(survey, land, rank, misfit)];
    }
  }
}

/** Puts cities where all the seats are most nearly as far from them, counting the ones put there before. */
function dealMiddle(survey: Survey, count: number, rank: Rank): void {
  const { draft, costs, plots } = survey;
  const totals = costs.map(() => 0);
  for (const wanted = plots.length + count; plots.length < wanted; ) {
    if (draft.symmetric && (wanted - plots.length) % 2 === 1) {
      plots.push({ ...rank, tile: centreOf(draft.grid) });
      found(survey, centreOf(draft.grid));
      continue;
    }
    const tile = settle(survey, survey.land, rank, (at) => {
      let [least, most] = [Infinity, 0];
      for (let index = 0; index < costs.length; index++) {
        least = Math.min(least, totals[index] + costs[index][at]);
        most = Math.max(most, totals[index] + costs[index][at]);
      }
      return 2 * (most - least);
    });
    for (const [index, cost] of costs.entries()) totals[index] += cost[tile];
  }
}

/** On a symmetric map the second half get the twins of the first half's cities. */
function dealtTo<T>({ draft }: Survey, hands: readonly T[]): readonly T[] {
  return draft.symmetric ? hands.slice(0, hands.length / 2) : hands;
}

/** Founds a city, and its twin, on the tile that best balances room and appeal against `misfit`. */
function settle(survey: Survey, land: readonly Tile[], rank: Rank, misfit: (tile: Tile) => number): Tile {
  const { room, spacing, appeal } = survey;
  let [best, bestScore] = [land[0], -Infinity];
  for (let index = 0; index < land.length; index++) {
    const tile = land[index];
    const short = spacing - room[tile];
    const merit = appeal[tile] - (short * short) / 6;
    if (merit <= bestScore || room[tile] < CRAMPED) continue;
    const score = merit - misfit(tile);
    if (score > bestScore) [best, bestScore] = [tile, score];
  }
  for (const tile of withTwin(survey.draft, best)) {
    survey.plots.push({ ...rank, tile });
    found(survey, tile);
  }
  return best;
}

function found({ draft, room, spacing }: Survey, city: Tile): void {
  paint(draft, city, CITY);
  for (const tile of tilesWithin(draft.grid, city, spacing >> 2)) {
    room[tile] = Math.min(room[tile], quarters(draft, tile, city));
  }
}

function quarters({ grid }: Draft, a: Tile, b: Tile): number {
  return Math.floor(4 * Math.sqrt(squareSpan(grid, a, b)));
}
