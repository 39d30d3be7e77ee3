/** What happened in one game between two sides, noted turn by turn. Each fact is taken from the seat that it befell. */
import { unitsOf } from "../../../model/board.ts";
import { withdrawalLoss } from "../../../model/clash.ts";
import type { Tile } from "../../../model/grid.ts";
import { NEUTRAL, type UnitId } from "../../../model/pieces.ts";
import type { Build } from "../../../model/table.ts";
import { soleLeader } from "../../../model/victory.ts";
import type { Piece, Staff, World } from "../../../rules/world.ts";
import type { Event, Party } from "../../../view/events.ts";
import type { Observer } from "../play.ts";

export interface Course {
  /** Turns after the one in which a side first saw a unit of the other, and those of them with no fight or capture. */
  turnsAfterContact: number;
  quietTurns: number;
  /** The side with more Standing halfway through the game; null for a tie. */
  midpointLeader: number | null;
  /** In strength × Works. */
  losses: number;
  noRetreatLosses: number;
  /** For each tile that fell, the turns from the first blow at it to the last, both included. */
  falls: number[];
  vigilsBroken: number;
  built: Partial<Record<Build, number>>;
}

/** A tile left alone for longer than this is no longer contested. */
const LULL = 2;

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
    built: {},
  };
  /** By seat: its units by its own ids, the dead included, and its tiles under attack. */
  private readonly rolls: Map<UnitId, Piece>[];
  private readonly contests: Map<Tile, { from: number; latest: number }>[];
  /** By turn, from 0. */
  private readonly scores: World["scores"][] = [];
  private contact = false;

  constructor(world: World) {
    this.world = world;
    this.rolls = world.staffs.map(() => new Map());
    this.contests = world.staffs.map(() => new Map());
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
      this.followContests(staff);
      this.countBuilds(staff);
    }
    const before = this.scores[this.scores.length - 1];
    course.vigilsBroken += world.scores.filter(({ vigil }, side) => vigil === 0 && before[side].vigil > 0).length;
    this.takeStock();
  }

  close(): Course {
    const midpoint = this.scores[(this.scores.length - 1) >> 1];
    return { ...this.course, midpointLeader: soleLeader(midpoint, "standing") ?? null };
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

  /** A tile falls when an assault leaves none of its defenders on it. */
  private followContests({ view, news }: Staff): void {
    const turn = this.scores.length;
    const contests = this.contests[view.seat];
    for (const event of news.events) {
      if (event.type !== "clash" && event.type !== "bombardment") continue;
      const unit = event.defender && this.rolls[view.seat].get(event.defender.unit);
      if (!event.defender || !unit) continue;
      const { tile } = event.defender;
      const old = contests.get(tile);
      const from = old && turn - old.latest <= LULL + 1 ? old.from : turn;
      contests.set(tile, { from, latest: turn });
      if (event.type !== "clash") continue;
      const wipedOut =
        unit.strength === 0 && !view.board.units.some((own) => own?.tile === tile && own.side === view.side);
      const last = news.events.findLast((other) => other.type === "clash" && other.defender?.tile === tile);
      if (event.result === "held" && !(wipedOut && event === last)) continue;
      this.course.falls.push(turn - from + 1);
      contests.delete(tile);
    }
  }

  private countBuilds({ news }: Staff): void {
    const { built } = this.course;
    for (const event of news.events) {
      const build = event.type === "built" ? event.kind : event.type === "completed" ? event.what : undefined;
      if (build && build !== "integration") built[build] = (built[build] ?? 0) + 1;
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
