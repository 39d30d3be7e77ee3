/** What happened in one game between two sides, noted turn by turn. Each fact is taken from the seat that it befell. */
import { unitsOf } from "../../../model/board.ts";
import { withdrawalLoss } from "../../../model/clash.ts";
import { NEUTRAL, type UnitId } from "../../../model/pieces.ts";
import { type Build, RULES } from "../../../model/table.ts";
import { soleLeader } from "../../../model/victory.ts";
import type { Piece, Staff, World } from "../../../rules/world.ts";
import type { Event, Party } from "../../../view/events.ts";
import { ownCities } from "../../../view/view.ts";
import type { Observer } from "../play.ts";
import { Contests } from "./contests.ts";

export interface Course {
  /** Turns after the one in which a side first saw a unit of the other, and those of them with no fight or capture. */
  turnsAfterContact: number;
  quietTurns: number;
  /** The side with more Standing halfway through the game; null for a tie. */
  midpointLeader: number | null;
  /** In strength × Works. */
  losses: number;
  noRetreatLosses: number;
  /** For each contested tile that fell, the turns from the first blow at it to the last, both included. */
  falls: number[];
  vigilsBroken: number;
  vigilsKept: number;
  /** The turns played after the game was settled for good in the winner's favour; null if it never was. */
  turnsSettled: number | null;
  built: Partial<Record<Build, number>>;
  /** The side that was first to begin each build. */
  begunBy: Partial<Record<Build, number>>;
}

/** A Vigil that is running when the game ends in one of these ways was not broken in time. */
const KEEPS_VIGIL = ["dominion", "conquest", "verdict", "resignation"];
/** The lead in Standing at which the rules offer a Verdict. The same lead in the field leaves no way back. */
const DECISIVE = RULES.verdict.ratio;

export class Annals implements Observer {
  private readonly world: World;
  private readonly course: Course = {
    turnsAfterContact: 0,
    quietTurns: 0,
    midpointLeader: null,
    losses: 0,
    noRetreatLosses: 0,
    falls: [],
    vigilsBroken: 0,
    vigilsKept: 0,
    turnsSettled: null,
    built: {},
    begunBy: {},
  };
  /** By seat: its units by its own ids, the dead included, and its tiles under attack. */
  private readonly rolls: Map<UnitId, Piece>[];
  private readonly contests: Contests[];
  /** By turn, from 0. */
  private readonly scores: World["scores"][] = [];
  private contact = false;
  /** The side in whose favour the game stands settled, and the turn at whose end it came to be. */
  private settled: { side: number; since: number } | undefined;

  constructor(world: World) {
    this.world = world;
    this.rolls = world.staffs.map(() => new Map());
    this.contests = world.staffs.map((staff, seat) => new Contests(staff, this.rolls[seat]));
    this.takeStock();
  }

  afterTurn(): void {
    const { course, world } = this;
    if (this.contact) {
      course.turnsAfterContact++;
      if (!world.staffs.some(({ news }) => news.events.some(isAction))) course.quietTurns++;
    }
    for (const staff of world.staffs) {
      this.countLosses(staff);
      course.falls.push(...this.contests[staff.view.seat].follow(world.board, this.scores.length));
      this.countBuilds(staff);
    }
    const before = this.scores[this.scores.length - 1];
    course.vigilsBroken += world.scores.filter(({ vigil }, side) => vigil === 0 && before[side].vigil > 0).length;
    if (!world.outcome) this.noteSettlement();
    this.takeStock();
  }

  close(): Course {
    const { outcome, board, scores } = this.world;
    const turns = this.scores.length - 1;
    const winner = board.sides.find((_, seat) => outcome?.points[seat] === 1000);
    const kept = winner !== undefined && scores[winner].vigil > 0 && KEEPS_VIGIL.includes(outcome?.reason ?? "");
    return {
      ...this.course,
      midpointLeader: soleLeader(this.scores[turns >> 1], "standing") ?? null,
      vigilsKept: kept ? 1 : 0,
      turnsSettled: this.settled && this.settled.side === winner ? turns - this.settled.since : null,
    };
  }

  private noteSettlement(): void {
    const { board, scores, gazette } = this.world;
    const armies = scores.map(() => 0);
    for (const { owner, side, type, strength } of unitsOf(board))
      if (owner !== NEUTRAL && type.line) armies[side] += strength * type.works;
    const overwhelms = (side: number): boolean =>
      scores[side].standing >= DECISIVE * scores[1 - side].standing && armies[side] >= DECISIVE * armies[1 - side];
    const side = gazette.verdict ?? [0, 1].find(overwhelms);
    if (side !== this.settled?.side) this.settled = side === undefined ? side : { side, since: this.scores.length };
  }

  private takeStock(): void {
    const { board, staffs, scores } = this.world;
    this.scores.push(scores);
    for (const unit of unitsOf(board))
      if (unit.owner !== NEUTRAL) this.rolls[unit.owner].set(staffs[unit.owner].ids[unit.id], unit);
    this.contact ||= staffs.some(({ view }) =>
      view.board.units.some((unit) => unit && unit.owner !== NEUTRAL && unit.side !== view.side),
    );
  }

  private countLosses({ view, news }: Staff): void {
    const { course } = this;
    const roll = this.rolls[view.seat];
    let defender: UnitId | undefined;
    for (const event of news.events) {
      for (const { unit, loss = 0 } of partiesOf(event)) course.losses += loss * (roll.get(unit)?.type.works ?? 0);
      if (event.type === "clash") defender = event.defender?.unit;
      const unit = "unit" in event ? roll.get(event.unit) : undefined;
      // A Clash tells only what its best defender paid to withdraw.
      if (unit && event.type === "moved" && event.gait === "withdrawal" && event.unit !== defender)
        course.losses += withdrawalLoss(unit.type) * unit.type.works;
      if (!unit || event.type !== "destroyed" || event.fate === "disbanded") continue;
      course.losses += unit.strength * unit.type.works;
      if (event.fate === "no retreat") course.noRetreatLosses += unit.strength * unit.type.works;
    }
  }

  private countBuilds({ news, view }: Staff): void {
    const { built, begunBy } = this.course;
    for (const { build } of ownCities(view)) if (build) begunBy[build] ??= view.side;
    for (const event of news.events) {
      const build = event.type === "built" ? event.kind : event.type === "completed" ? event.what : undefined;
      if (!build || build === "integration") continue;
      built[build] = (built[build] ?? 0) + 1;
      begunBy[build] ??= view.side;
    }
  }
}

/** A capture, or a fight in which somebody was hit. Shells on an empty tile are neither. */
function isAction(event: Event): boolean {
  if (event.type === "salvo") return event.hits.length > 0;
  return event.type === "captured" || event.type === "strike" || ("defender" in event && event.defender !== undefined);
}

function partiesOf(event: Event): readonly Party[] {
  if (event.type === "salvo") return event.hits;
  return "defender" in event ? [event.attacker ?? [], event.defender ?? []].flat() : [];
}
