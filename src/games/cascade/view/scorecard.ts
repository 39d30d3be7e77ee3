/** A seat's figures for a game, counted from its own updates. A "first" is a turn, and is left out until it happens. */
import { RULES, UNIT_KINDS, UNITS } from "../model/table.ts";
import type { Event } from "./events.ts";
import { absorb, type Update } from "./update.ts";
import { ownCities, ownUnits, type View } from "./view.ts";

export type Scorecard = Record<string, number>;

export function scorecard(stream: readonly Update[]): Scorecard {
  const keeper = new Scorekeeper();
  let view: View | undefined;
  for (const update of stream) {
    keeper.hear(update, view);
    view = absorb(view, update);
  }
  return keeper.figures(view as View);
}

/** Counts as the game goes. It hears each update with the view as it stood before. */
export class Scorekeeper {
  private readonly card: Scorecard = {
    orders: 0,
    attacks: 0,
    damage: 0,
    damageTaken: 0,
    kills: 0,
    deaths: 0,
    built: 0,
    captures: 0,
    citiesLost: 0,
  };
  private readonly own = new Set<number>();

  hear(update: Update, before: View | undefined): void {
    const { card, own } = this;
    const seat = (before ?? update.opening)?.seat;
    for (const { id, owner } of update.units) if (owner === seat) own.add(id);
    if (!before) return;
    card.orders += (update.accepted?.units?.length ?? 0) + (update.accepted?.cities?.length ?? 0);
    count(card, before, own, update.events);
    if (card.damage + card.damageTaken > 0) card.firstDamage ??= before.turn;
  }

  figures(view: View): Scorecard {
    const army = ownUnits(view);
    const { standing, tenure } = view.scores[view.side];
    return {
      ...this.card,
      ...Object.fromEntries(UNIT_KINDS.map((kind) => [kind, army.filter((unit) => unit.type === UNITS[kind]).length])),
      units: army.length,
      armyValue: armyValue(view),
      buildingValue: buildingValue(view),
      cities: ownCities(view).length,
      standing,
      tenure,
    };
  }
}

/** The Works that the seat's army cost, less its losses. */
export function armyValue(view: View): number {
  return Math.floor(ownUnits(view).reduce((sum, unit) => sum + unit.type.works * unit.strength, 0) / 100);
}

/** The Works that stand in the seat's cities: Industry above the first level, Expansions, and its Great Work so far. */
function buildingValue(view: View): number {
  const { industry, expansion } = RULES.economy;
  const { site, sunk } = view.scores[view.side];
  let works = 0;
  for (const city of ownCities(view)) {
    works += Math.max(0, city.industry - 1) * industry.works + city.expansions * expansion.works;
    if (city.tile === site) works += sunk;
  }
  return works;
}

function count(card: Scorecard, { seat, side, turn, board }: View, own: Set<number>, events: readonly Event[]): void {
  /** Whether the latest exchange was one of the seat's own: an enemy that falls in it is the seat's kill. */
  let involved = false;
  for (const [index, event] of events.entries()) {
    if (event.type === "clash" || event.type === "reaction" || event.type === "bombardment") {
      const attacking = own.has(event.attacker?.unit ?? 0);
      const defending = own.has(event.defender?.unit ?? 0);
      involved = attacking || defending;
      if (involved) {
        card.damage += (attacking ? event.defender : event.attacker)?.loss ?? 0;
        card.damageTaken += (attacking ? event.attacker : event.defender)?.loss ?? 0;
      }
      if (attacking && event.type === "clash") {
        card.attacks++;
        card.firstAttack ??= turn;
      }
    } else if (event.type === "salvo" || event.type === "flak") {
      involved = own.has(event.attacker?.unit ?? 0);
      for (const { unit, loss = 0 } of event.type === "salvo" ? event.hits : event.defender ? [event.defender] : []) {
        if (own.has(unit)) card.damageTaken += loss;
        else if (involved && board.units[unit]?.side !== side) card.damage += loss;
      }
    } else if (event.type === "revolted") {
      if (event.from === seat) card.citiesLost++;
    } else if (event.type === "destroyed" && event.fate !== "disbanded") {
      // Whoever overruns a unit steps onto its tile next.
      if (event.fate === "overrun")
        involved = own.has(events.slice(index).find((next) => next.type === "moved")?.unit ?? 0);
      if (event.owner === seat) card.deaths++;
      else if (involved && board.sides[event.owner] !== side) card.kills++;
    } else if (event.type === "captured") {
      if (event.from === seat) card.citiesLost++;
      if (event.to !== seat) continue;
      card.captures++;
      card.firstExpansion ??= turn;
    } else if (event.type === "built") {
      card.built++;
      card[`first${event.kind[0].toUpperCase()}${event.kind.slice(1)}`] ??= turn;
    }
  }
}
