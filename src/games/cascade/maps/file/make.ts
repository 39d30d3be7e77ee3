/** Writing a map file, with its columns and rows numbered in comments for whoever edits it next. */
import { gridOf } from "../../model/grid.ts";
import { type Ground, hasRoad, terrainOf } from "../../model/ground.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import type { Deployment, Settlement, Theatre } from "../../model/theatre.ts";
import { ROAD_MARK, SYMBOLS } from "./legend.ts";
import { placeOf } from "./position.ts";

const RULER_STEP = 5;

/** The text that `parseMap` reads back as the same theatre. */
export function makeMap({ width, height, ground, sides, cities, units, schedule }: Theatre): string {
  const grid = gridOf(width, height);
  const { horizon, dominion, ascendancy, greatWork, warrants } = schedule;
  const marks = Array.from({ length: Math.ceil(width / RULER_STEP) }, (_, mark) => `${mark * RULER_STEP}`);
  const rows = Array.from({ length: height }, (_, y) => {
    const cells = Array.from(ground.subarray(y * width, (y + 1) * width), cellOf);
    return `  ${cells.join("")} # ${y}`;
  });
  const paragraphs = [
    [
      `sides ${sides.join(" ")}`,
      `horizon ${horizon}`,
      dominion ? `dominion share ${dominion.share} ebb ${dominion.ebbFrom} vigil ${dominion.vigil}` : "dominion off",
      ...Object.entries({ ascendancy, greatwork: greatWork, warrants }).map(
        ([name, on]) => `${name} ${on ? "on" : "off"}`,
      ),
    ],
    [`# ${marks.map((mark) => mark.padEnd(2 * RULER_STEP)).join("")}`.trimEnd(), ...rows],
    cities.map((city) => `city ${city.name} ${placeOf(grid, city.tile)} ${citySettings(city)}`),
    units.map((unit) => `unit ${unit.kind} ${placeOf(grid, unit.tile)} ${unitSettings(unit)}`),
  ];
  return paragraphs.map((lines) => lines.map((line) => `${line}\n`).join("")).join("\n");
}

function cellOf(ground: Ground): string {
  return SYMBOLS[terrainOf(ground) as keyof typeof SYMBOLS] + (hasRoad(ground) ? ROAD_MARK : " ");
}

function citySettings({ size, owner, capital, landmark, industry, integration, build }: Settlement): string {
  const flags = [...(capital === null ? [] : ["capital"]), ...(landmark ? ["landmark"] : [])];
  return [size, holder(owner), ...flags, ...named({ industry, integration, build })].join(" ");
}

function unitSettings({ kind, owner, strength, disorder, works, unsupplied, stance }: Deployment): string {
  const dug = kind === "depot" && works ? ["fixed"] : named({ works });
  return [holder(owner), ...named({ strength, disorder }), ...dug, ...named({ unsupplied, stance })].join(" ");
}

function holder(owner: number): string {
  return owner === NEUTRAL ? "neutral" : `seat ${owner}`;
}

function named(settings: Record<string, string | number | undefined>): string[] {
  return Object.entries(settings).flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value}`));
}
