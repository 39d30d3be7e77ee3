/** A drill's `expect` list: each item says when a condition must hold, and is judged turn by turn. */
import { type Field, plainName, quote } from "../yaml.ts";
import { type Condition, joined, type Measures, parseCondition } from "./condition.ts";

/** How an expectation came out, and on which turn that became certain. */
export interface Ruling {
  readonly pass: boolean;
  readonly turn: number;
  readonly found: string;
}

export interface Expectation {
  /** As it was written. */
  readonly text: string;
  /** The author's words for it, if any. */
  readonly means?: string;
  readonly line: number;
  /** Sees the world after each turn, and before the first, until it rules. It must rule once play is `over`. */
  judge(world: unknown, turn: number, over: boolean): Ruling | undefined;
}

/** The game's own numbers for the first and last turns of a drill. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

const MOST = 200;
const TIMINGS = "always, never, sometime, by turn N, at turn N, at end, whenever CONDITION, first time CONDITION";
const WINDOW = /^(always|never|sometime)(?: (from|after) turn (\d+))?(?: (to|until|before) turn (\d+))?$/;

export function parseExpectations(drill: Field, measures: Measures, span: Span): Expectation[] {
  const expect = drill.get("expect");
  const items = expect?.list() ?? [];
  if (items.length === 0) (expect ?? drill).fail('a drill needs at least one expectation, under "expect"');
  if (items.length > MOST) items[MOST].fail(`a drill can have at most ${MOST} expectations`);
  return items.flatMap((item) => {
    const entries = item.kind === "mapping" ? item.entries() : [];
    const timed = entries.filter(([key]) => plainName(key.text()) !== "means");
    if (timed.length === 0) item.fail(`an expectation starts with when it must hold, and a colon: ${TIMINGS}`);
    return timed.map(([key, value]) => {
      const parts = value.list();
      if (parts.length === 0) key.fail(`${quote(key.text())} has no condition`);
      const conditions = parts.map((part) => parseCondition(part, part.text(), measures));
      const never = /^never/i.test(key.text());
      return {
        text: `${key.text()}: ${parts.map((part) => part.text().trim()).join(never ? " or " : " and ")}`,
        means: item.get("means")?.text().trim(),
        line: key.line,
        judge: parseTiming(key, joined(never ? "some" : "every", conditions), measures, span),
      };
    });
  });
}

function parseTiming(key: Field, condition: Condition, measures: Measures, span: Span): Expectation["judge"] {
  const text = key.text().trim().replace(/\s+/g, " ");
  const turnOf = (digits: string, shift = 0): number => {
    const turn = Number(digits) + shift;
    if (turn >= span.first && turn <= span.last) return turn;
    key.fail(`${quote(text)} is outside the drill, which plays turns ${span.first} to ${span.last}`);
  };
  const cue = /^(whenever|first time) (.+)/i.exec(text);
  if (cue) return onCue(parseCondition(key, cue[2], measures), condition, /^first/i.test(cue[1]), span);

  const words = text.toLowerCase().replace(/[_-]/g, " ");
  if (/^at (the )?end$/.test(words)) return atTurn(condition, span.last);
  const point = /^(by|at|on) turn (\d+)$/.exec(words);
  if (point?.[1] === "by") return within(condition, "sometime", { first: span.first, last: turnOf(point[2]) });
  if (point) return atTurn(condition, turnOf(point[2]));

  const [, how, opens, from, closes, to] =
    WINDOW.exec(words) ?? key.fail(`unknown timing ${quote(text)} (expected ${TIMINGS})`);
  const first = from ? turnOf(from, opens === "after" ? 1 : 0) : span.first;
  const last = to ? turnOf(to, closes === "before" ? -1 : 0) : span.last;
  return first <= last ? within(condition, how, { first, last }) : key.fail(`${quote(text)} covers no turn`);
}

/** A game that has ended stays as it ended, so its last position stands for every later turn. */
function within(condition: Condition, how: string, { first, last }: Span): Expectation["judge"] {
  return (world, turn, over) => {
    const { holds, found } = condition(world);
    if (turn < first && !over) return undefined;
    if (holds !== (how === "always")) return { pass: how === "sometime", turn, found };
    return over || turn >= last ? { pass: how !== "sometime", turn, found } : undefined;
  };
}

function atTurn(condition: Condition, turn: number): Expectation["judge"] {
  return within(condition, "always", { first: turn, last: turn });
}

/** `whenever` is content if its cue never comes, and `first time` is not. */
function onCue(cue: Condition, condition: Condition, once: boolean, { first }: Span): Expectation["judge"] {
  return (world, turn, over) => {
    const [called, answer] = [cue(world), condition(world)];
    if (turn < first && !over) return undefined;
    if (called.holds && (once || !answer.holds)) {
      return { pass: answer.holds, turn, found: [...new Set([called.found, answer.found])].join("; ") };
    }
    return over ? { pass: !once, turn, found: once ? `that never happened; ${called.found}` : "" } : undefined;
  };
}
