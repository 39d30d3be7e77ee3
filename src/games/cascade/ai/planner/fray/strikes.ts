/** A turn's attacks: each enemy stack gets the set of fighters that gains most from it, best stack first. */
import { perMille } from "../../../model/clash.ts";
import type { Tile } from "../../../model/grid.ts";
import { RULES } from "../../../model/table.ts";
import { type Arena, closingParts, type Fighter, type Opening, type Part } from "./openings.ts";
import { type Prices, type Run, runOfAttacks } from "./run.ts";

/** Units that strike together or not at all. */
export interface Strike extends Run {
  readonly opening: Opening;
  readonly parts: readonly Part[];
}

/** How keen a side is. */
export interface Terms {
  readonly prices: Prices;
  /** What each attack must gain, per mille of the attacker's worth. */
  readonly bar: number;
  /** Per mille at which the danger of its posts counts. */
  readonly exposure: number;
  /** Those who may be sent round to close a way out. */
  readonly closers: readonly Fighter[];
  /** Those who have other work. */
  readonly busy?: readonly Fighter[];
  /** The stack that has first call on everybody. */
  readonly focus?: Tile;
  /** A stack worth less than this may be bait, and the danger of going for it counts double. */
  readonly bait?: number;
  refuses?(opening: Opening, kill: number): boolean;
}

const MOST_ATTACKERS = 8;
const MOST_ON_SCOUTS = 2;
/** How many ways of closing in are weighed. */
const MOST_TEAMS = 12;
/** The chance, per mille, of driving a stack back at which closing its ways out is worth a try. */
const WORTH_CLOSING = 200;

export function chooseStrikes(arena: Arena, openings: readonly Opening[], terms: Terms): Strike[] {
  const busy = new Set(terms.busy);
  const lead = (strike: Strike): number => (strike.opening.tile === terms.focus ? 1 << 20 : 0) + strike.value;
  const queue = openings
    .flatMap((opening) => bestStrike(arena, opening, terms, busy) ?? [])
    .filter(({ opening, kill }) => !terms.refuses?.(opening, kill))
    .sort((a, b) => lead(b) - lead(a));
  const chosen: Strike[] = [];
  for (const first of queue) {
    const stale = first.parts.some(({ fighter }) => busy.has(fighter));
    const strike = stale ? bestStrike(arena, first.opening, terms, busy) : first;
    if (!strike) continue;
    chosen.push(strike);
    for (const { fighter } of strike.parts) busy.add(fighter);
  }
  return chosen;
}

/** Attackers are tried in the order of what each would gain alone; then others are tried at closing the ways out. */
function bestStrike(arena: Arena, opening: Opening, terms: Terms, busy: ReadonlySet<Fighter>): Strike | undefined {
  const ranked = opening.attackers
    .filter(([{ fighter }]) => !busy.has(fighter))
    .map((choices) => ({ choices, alone: weigh(opening, [choices[0]], terms, busy).value }))
    .sort((a, b) => b.alone - a.alone);
  let found: Strike | undefined;
  let fullest: Strike | undefined;
  for (const { choices } of ranked) {
    const parts = fullest?.parts ?? [];
    if (parts.length === (opening.stack.some(({ type }) => type.line) ? MOST_ATTACKERS : MOST_ON_SCOUTS)) break;
    const part = choices.find((choice) => hasRoom(arena, choice, parts));
    if (!part) continue;
    fullest = weigh(opening, [...parts, part], terms, busy);
    if (fullest.value > (found?.value ?? 0)) found = fullest;
    if (fullest.kill === 1000) break;
  }
  const open = found && found.chance >= WORTH_CLOSING ? found : fullest;
  if (!open || open.chance - open.kill < WORTH_CLOSING || terms.closers.length === 0) return found;
  const closed = closeIn(arena, open, terms, busy);
  return closed && closed.value > (found?.value ?? 0) ? closed : found;
}

/** The same strike with one or two fighters sent round, from among its own or not, if they leave no way out. */
function closeIn(
  arena: Arena,
  { opening, parts }: Strike,
  terms: Terms,
  busy: ReadonlySet<Fighter>,
): Strike | undefined {
  const { count } = arena.board;
  if (!arena.seesTraps || opening.ways.some((way) => count[way] > 0)) return undefined;
  const open = parts.reduce((exits, { closes }) => exits & ~closes, opening.exits);
  const offers = terms.closers.flatMap((fighter) =>
    busy.has(fighter) ? [] : closingParts(arena, opening, fighter, open),
  );
  const shuts = (team: readonly Part[]): boolean => team.reduce((exits, { closes }) => exits & ~closes, open) === 0;
  let teams = offers.map((offer) => [offer]).filter(shuts);
  if (teams.length === 0)
    teams = offers.flatMap((a, i) =>
      offers.slice(i + 1).flatMap((b) => (a.fighter !== b.fighter && shuts([a, b]) ? [[a, b]] : [])),
    );
  let found: Strike | undefined;
  for (const team of teams.slice(0, MOST_TEAMS)) {
    const others = parts.filter(({ fighter }) => team.every((closer) => closer.fighter !== fighter));
    const strike = weigh(opening, [...others, ...team], terms, busy);
    if (!found || strike.value > found.value) found = strike;
  }
  return found;
}

function weigh(opening: Opening, parts: readonly Part[], terms: Terms, busy: ReadonlySet<Fighter>): Strike {
  const ordered = parts.length > 1 ? parts.toSorted((a, b) => a.rank - b.rank) : parts;
  const backers =
    parts.length > 1 || opening.backers.length > 1
      ? opening.backers.filter((backer) => !busy.has(backer))
      : opening.backers;
  const { value, chance, kill, forfeit } = runOfAttacks(
    opening,
    ordered,
    backers.map(({ body }) => body),
    terms.prices,
  );
  let net = value;
  const worth = opening.stack.reduce((sum, body) => sum + body.worth, opening.prize + opening.baggage);
  const exposure = worth < (terms.bait ?? 0) ? 2 * terms.exposure : terms.exposure;
  for (const { cost, body } of parts) net -= perMille(cost, exposure) + perMille(body.worth, terms.bar);
  return { value: net, chance, kill, forfeit, opening, parts };
}

function hasRoom({ board }: Arena, { fighter, post }: Part, parts: readonly Part[]): boolean {
  if (post === fighter.unit.tile) return true;
  let crowd = board.count[post];
  for (const part of parts) if (part.post === post && part.fighter.unit.tile !== post) crowd++;
  return crowd < RULES.stack;
}
