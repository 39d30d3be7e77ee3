/** What a stack stands to lose by ending the turn on a tile, if it fights and if it gives way. */

import { perMille } from "../../../model/clash.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import { CITY } from "../../../model/ground.ts";
import { isCutOff } from "../../../model/pieces.ts";
import { RULES, UNIT_KINDS } from "../../../model/table.ts";
import { confinement } from "../../staff/danger.ts";
import type { Soldier } from "../../staff/desk.ts";
import type { Foe } from "../../staff/survey.ts";
import { fitnessOf } from "../belief.ts";
import type { Council } from "../council.ts";
import { type Blow, type Body, bodyOf, type Prices, runOfAttacks } from "./run.ts";

interface Risk {
  readonly standing: number;
  readonly yielding: number;
  /** What more would be lost with no way out. */
  readonly forfeit: number;
}

const MOST_BLOWS = 6;
/** A contact that is less likely than this, per mille, to be where it was is left to belief. */
const LEAST_SURE = 400;
const NO_RISK: Risk = { standing: 0, yielding: 0, forfeit: 0 };

export class Peril {
  private readonly council: Council;
  private readonly prices: Prices;
  /** By tile: those who could strike it, in the order in which they would. */
  private readonly strikers: (Striker[] | undefined)[];
  /** For a unit alone, by its tile, kind and rough fitness. */
  private readonly alone = new Map<number, Risk>();
  /** By the list of those posted on a tile, which is replaced whenever it changes. */
  private readonly together = new Map<readonly Soldier[], Risk>();

  constructor(council: Council, prices: Prices) {
    const { view, survey } = council;
    this.council = council;
    this.prices = { ...prices, aversion: 1000 };
    this.strikers = new Array(view.board.grid.size);
    const inCity = ({ unit }: Foe): number => (view.board.ground[unit.tile] === CITY ? 1 : 0);
    const foes = survey.foes.filter(({ unit, sure }) => unit.type.range === 0 && sure >= LEAST_SURE);
    for (const foe of foes.sort(
      (a, b) =>
        b.sure - a.sure ||
        inCity(a) - inCity(b) ||
        b.unit.type.initiative - a.unit.type.initiative ||
        b.force - a.force,
    )) {
      const striker = strikerOf(council, foe);
      for (const tile of foe.reach) {
        const list = this.strikers[tile];
        if (!list) this.strikers[tile] = [striker];
        else if (list.length < MOST_BLOWS) list.push(striker);
      }
    }
  }

  /** What a soldier adds to the danger of a tile, as force. It is below 0 where it shields those already posted. */
  of(soldier: Soldier, tile: Tile): number {
    if (!this.strikers[tile]) return 0;
    const mates = this.council.posted[tile];
    if (!mates) return this.danger(soldier, tile, 1, this.riskAlone(soldier, tile));
    const joined = this.danger(soldier, tile, mates.length + 1, this.risk([...mates, soldier], tile));
    return joined - this.danger(soldier, tile, mates.length, this.riskTogether(mates, tile));
  }

  /** The same as if nobody had been posted. */
  ofOne(soldier: Soldier, tile: Tile): number {
    return this.strikers[tile] ? this.danger(soldier, tile, 1, this.riskAlone(soldier, tile)) : 0;
  }

  /** Whether those posted on a tile do better to give way than to stand. A city is never given up. */
  shouldYield(stack: readonly Soldier[], tile: Tile): boolean {
    const { standing, yielding } = this.strikers[tile] ? this.riskTogether(stack, tile) : NO_RISK;
    return yielding < standing;
  }

  /** What those on a tile would lose, beyond the fight itself, if their last way out were closed. */
  forfeitOf(stack: readonly Soldier[], tile: Tile): number {
    return this.strikers[tile] ? this.risk(stack, tile).forfeit : 0;
  }

  private danger({ unit }: Soldier, tile: Tile, size: number, { standing, yielding, forfeit }: Risk): number {
    const { council } = this;
    const { survey, weights, skills } = council;
    const closers = (this.strikers[tile]?.length ?? 0) > 1 ? weights.trapChance : weights.trapChance >> 2;
    const trapped = forfeit > 0 || yielding < standing ? (closers * confinement(council, unit, tile, size)) >> 2 : 0;
    const liable = skills.stackLiability ? forfeit : Math.floor(forfeit / (size * size));
    const loss = perMille(Math.min(standing, yielding), 1000 - trapped) + perMille(standing + liable, trapped);
    const hostile = survey.hostile[tile] + 1;
    return Math.floor((2 * loss * hostile) / (hostile + survey.friendly[tile]));
  }

  private riskAlone(soldier: Soldier, tile: Tile): Risk {
    const { unit } = soldier;
    const fitness = (((unit.strength >> 3) * 8 + (unit.disorder >> 4)) * 2 + (isCutOff(unit) ? 1 : 0)) * 4;
    const key = (tile * 16 + UNIT_KINDS.indexOf(unit.type.kind)) * 1024 + fitness + worksOn(soldier, tile);
    let risk = this.alone.get(key);
    if (!risk) {
      risk = this.risk([soldier], tile);
      this.alone.set(key, risk);
    }
    return risk;
  }

  private riskTogether(stack: readonly Soldier[], tile: Tile): Risk {
    const risk = this.together.get(stack) ?? this.risk(stack, tile);
    this.together.set(stack, risk);
    return risk;
  }

  private risk(soldiers: readonly Soldier[], tile: Tile): Risk {
    const { view, weights } = this.council;
    const ground = view.board.ground[tile];
    const stack = soldiers.map((soldier): Body => {
      const body = bodyOf(soldier.unit.type, soldier.unit, soldier.worth);
      body.works = worksOn(soldier, tile);
      return body;
    });
    // Armour outruns troops on foot, unless it has come to them.
    const swift = stack.every(({ type }) => type.armoured) && this.council.survey.going[tile] === 0;
    const blows = (this.strikers[tile] ?? []).map((striker) => (swift ? striker.onSwift : striker.onSlow));
    const backers = (this.strikers[tile] ?? []).flatMap(({ onSlow, at }) =>
      distance(view.board.grid, at, tile) === 1 ? onSlow.body : [],
    );
    const fight = runOfAttacks(
      { ground, stack, exits: 1, withdraws: false, prize: 0, baggage: 0 },
      blows,
      backers,
      this.prices,
      true,
    );
    const standing = Math.max(0, fight.value);
    if (ground === CITY || standing === 0) return { standing, yielding: standing, forfeit: fight.forfeit };
    const flight = runOfAttacks(
      { ground, stack, exits: 1, withdraws: true, prize: 0, baggage: 0 },
      blows,
      NOBODY,
      this.prices,
    );
    return { standing, yielding: perMille(flight.value, weights.givingWay), forfeit: fight.forfeit };
  }
}

interface Striker {
  readonly at: Tile;
  readonly onSlow: Blow;
  readonly onSwift: Blow;
}

const NOBODY: readonly Body[] = [];

function strikerOf(council: Council, { unit, sure }: Foe): Striker {
  const { view, survey, weights } = council;
  const body = bodyOf(unit.type, fitnessOf(council, unit), survey.worth[unit.type.kind]);
  const chase = unit.type.armoured ? 850 : 300;
  const garrison = view.board.ground[unit.tile] === CITY;
  const onSlow = { body, attacks: true, closes: 0, sure: garrison ? perMille(sure, weights.sortie) : sure, chase };
  return {
    at: unit.tile,
    onSlow,
    onSwift: unit.type.armoured ? onSlow : { ...onSlow, sure: perMille(onSlow.sure, weights.footCatch) },
  };
}

/** One that stays digs another level before the next turn's attacks. */
function worksOn({ unit }: Soldier, tile: Tile): number {
  return tile === unit.tile ? Math.min(RULES.works, unit.works + 1) : 0;
}
