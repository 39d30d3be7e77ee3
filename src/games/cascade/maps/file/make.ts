/** Writing a map file, with its columns and rows numbered in comments for whoever edits it next. */
import { gridOf } from "../../model/grid.ts";
import { type Ground, hasRoad, terrainOf } from "../../model/ground.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import type { Deployment, Settlement, Theatre } from "../../model/theatre.ts";
import { ROAD_MARK, SYMBOLS } from "./legend.ts";
import { placeOf } from "./position.ts";

const RULER_STEP = 5;

/** The text that `parseMap` reads back as the same theatre. */
export function makeMap(theatre: Theatre): string {
  const { width, height, ground, sides, cities, units, schedule, turn, footings = [], tallies = [] } = theatre;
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
      ...named({ turn }),
      ...footings.map(({ explored, ...figures }) => [...named(figures), ...flagged({ explored })].join(" ")),
      ...tallies.map(({ turn, lit }) => `tally ${turn} ${lit.map((tile) => placeOf(grid, tile)).join(" ")}`),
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

function citySettings(city: Settlement): string {
  const { size, owner, capital, landmark, isolated, industry, integration, build, sunk } = city;
  const flags = flagged({ capital: capital !== null, landmark, isolated });
  return [size, holder(owner), ...flags, ...named({ industry, integration, build, greatwork: sunk })].join(" ");
}

function unitSettings({ kind, owner, strength, disorder, works, unsupplied, stance, known }: Deployment): string {
  const dug = kind === "depot" && works ? ["fixed"] : named({ works });
  return [
    holder(owner),
    ...named({ strength, disorder }),
    ...dug,
    ...named({ unsupplied, stance }),
    ...flagged({ known }),
  ].join(" ");
}

function holder(owner: number): string {
  return owner === NEUTRAL ? "neutral" : `seat ${owner}`;
}

function flagged(flags: Record<string, boolean | undefined>): string[] {
  return Object.keys(flags).filter((name) => flags[name]);
}

function named(settings: Record<string, string | number | undefined>): string[] {
  return Object.entries(settings).flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value}`));
}
