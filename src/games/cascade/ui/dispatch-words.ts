/** The Dispatch in plain words. */
import { stackAt } from "../model/board.ts";
import { tilesWithin } from "../model/grid.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { RULES, UNITS } from "../model/table.ts";
import type { Matter } from "../view/dispatch/matter.ts";
import type { Item } from "../view/dispatch.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { SETBACKS } from "./story/conduct.ts";
import { TRACK_NAMES } from "./story/race.ts";
import { capitalise, count, placeName, sideName, unitName } from "./words.ts";

export interface Wording {
  readonly tone: "bad" | "warn" | "good" | "plain";
  readonly title: string;
  /** A line for each matter that is answered by itself, or else one for them all. */
  readonly detail: string | ((matter: Matter) => string);
}

const MOST_NAMED = 4;

export function wordingOf(view: View, names: readonly string[], { cause, matters }: Item): Wording {
  const [first] = matters;
  const place = ({ tile }: Matter): string => placeName(view, tile);
  const who = ({ side = NEUTRAL }: Matter): string => sideName(view.opening.sides, names, side);
  const when = ({ due = view.turn }: Matter): string =>
    due <= view.turn ? "this turn" : due === view.turn + 1 ? "next turn" : `on turn ${due}`;
  /** The one subject by name, or how many there are. */
  const these = (name: string, many: string, verb: string, verbs: string): string =>
    matters.length === 1 ? `${name} ${verb}` : `${matters.length} ${many} ${verbs}`;
  const cities = (verb: string, verbs: string): string => these(place(first), "cities", verb, verbs);
  const units = (state: string): string =>
    these(unitName(view, first.units[0]), "units", `is ${state}`, `are ${state}`);
  const places = matters.length > 1 ? `${list(matters.map(place))}. ` : "";
  const army =
    matters.length > 1 ? `${capitalise(census(matters.flatMap((matter) => matter.units)))}. ` : `At ${place(first)}. `;
  const say = (tone: Wording["tone"], title: string, detail: Wording["detail"]): Wording => ({ tone, title, detail });

  switch (cause) {
    case "verdict":
      return say(
        "plain",
        "A Verdict is on offer",
        `The game ends now in favour of ${who(first)}, if you and any other rivals accept.`,
      );
    case "vigil":
      return say(
        "bad",
        `A Vigil by ${who(first)}`,
        `It wins ${when(first)} unless it loses Standing. Take a city from it.`,
      );
    case "alarm":
      return say("bad", "An Alarm has sounded", (matter) => {
        const tracks = view.gazette.alarms.find(({ side }) => side === matter.side)?.tracks ?? [];
        return `${who(matter)}: near to winning by ${tracks.map((track) => TRACK_NAMES[track]).join(" and ")}`;
      });
    case "lostCity":
      return say("bad", cities("is lost", "are lost"), (matter) =>
        matter.side === NEUTRAL ? `${place(matter)} rose against you` : `${place(matter)} fell to ${who(matter)}`,
      );
    case "lostService":
      return say("bad", `${losses(matters)} lost`, (matter) =>
        matter.kind === "depot"
          ? `Depot at ${place(matter)}: units beyond it may be cut off`
          : `Cadre at ${place(matter)}: its work has stopped`,
      );
    case "call":
      return say("warn", matters.length === 1 ? "Call for fire" : `${matters.length} calls for fire`, (matter) => {
        const blast = tilesWithin(view.board.grid, matter.tile, RULES.rockets.blast);
        const enemies = blast.flatMap((tile) => stackAt(view.board, tile)).filter(({ side }) => side !== view.side);
        return `${unitName(view, matter.units[0])} on ${place(matter)}: ${census(enemies) || "nobody there now"}`;
      });
    case "threat":
      return say(
        "bad",
        cities("is threatened", "are threatened"),
        (matter) => `${census(matter.units)} in reach of ${place(matter)}`,
      );
    case "unrest":
      return say(
        "warn",
        `Unrest in ${matters.length === 1 ? place(first) : `${matters.length} cities`}`,
        (matter) => `${place(matter)} lacks ${count(matter.short ?? 0, "garrison point")}, and revolts ${when(matter)}`,
      );
    case "opportunity":
      return say("good", matters.length === 1 ? "An Opportunity" : `${matters.length} Opportunities`, (matter) => {
        const prize = census(stackAt(view.board, matter.tile));
        const by = matter.units.length === 1 ? unitName(view, matter.units[0]) : count(matter.units.length, "unit");
        return matter.chance === "open city"
          ? `${place(matter)} lies open to ${by}`
          : `${by} could strike ${prize} at ${place(matter)}: ${matter.chance}`;
      });
    case "cutOff":
      return say(
        "bad",
        units("cut off"),
        `${army}Without supply, a unit fights at ${RULES.clash.cutOff / 10}% and does not recover.`,
      );
    case "failed":
      return say(
        "warn",
        `${count(matters.length, "order")} failed`,
        (matter) =>
          `${unitName(view, matter.units[0])} stopped at ${place(matter)}: ${SETBACKS[matter.setback ?? "no route"][0]}`,
      );
    case "idleUnit":
      return say("plain", units("idle"), army);
    case "relieved":
      return say(
        "plain",
        cities("can spare its garrison", "can spare their garrisons"),
        `${places}Units from your groups are held there, with no enemy near.`,
      );
    case "idleCity":
      return say("plain", cities("builds nothing", "build nothing"), places);
    case "unintegrated":
      return say(
        "plain",
        cities("needs a Cadre", "need a Cadre"),
        `${places}A conquest yields little until a Cadre integrates it.`,
      );
    case "warrant":
      return say("plain", matters.length === 1 ? "A Warrant" : `${matters.length} Warrants`, (matter) => {
        const { hold, works, manpower } = RULES.warrant;
        const opens = view.gazette.warrants.find(({ site }) => site === matter.tile)?.opens ?? 0;
        const window = opens > view.turn ? `between turns ${opens} and ${matter.due}` : `by turn ${matter.due}`;
        return `Hold ${place(matter)} for ${hold} turns ${window}: ${works} Works and ${manpower} Manpower`;
      });
    case "tally":
      return say("plain", `Tally ${when(first)}`, `A point for each Lit Landmark held: ${list(matters.map(place))}.`);
  }
}

/** Such as "3 Infantry, 1 Armour": the most numerous kinds first. */
export function census(units: readonly KnownUnit[]): string {
  const counts = new Map<string, number>();
  for (const { type } of units) counts.set(type.name, (counts.get(type.name) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([name, many]) => `${many} ${name}`)
    .join(", ");
}

function losses(matters: readonly Matter[]): string {
  const lost = (["cadre", "depot"] as const).map(
    (kind) => [matters.filter((each) => each.kind === kind).length, UNITS[kind].name] as const,
  );
  return lost.flatMap(([many, name]) => (many > 0 ? count(many, name) : [])).join(" and ");
}

function list(words: readonly string[]): string {
  const more = words.length - MOST_NAMED;
  return more > 0 ? `${words.slice(0, MOST_NAMED).join(", ")} and ${more} more` : words.join(", ");
}
