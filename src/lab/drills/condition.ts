/**
 * What an expectation says of one moment, such as `count guard in Keep >= 1 and not resigned`.
 *
 * Every measure in a condition is read every turn, whatever the others found, since a measure may be remembering.
 */
import type { Gauge, Measure } from "../suite/drills.ts";
import { blamingField, type Field, quote } from "../yaml.ts";

export interface Finding {
  readonly holds: boolean;
  /** What each measure in it came to. */
  readonly found: string;
}

export type Condition = (world: unknown) => Finding;
export type Measures = Readonly<Record<string, Measure<unknown>>>;

type Term = (world: unknown) => { readonly value: number; readonly found?: string };

const COMPARISONS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  ">=": (a, b) => a >= b,
  "<=": (a, b) => a <= b,
  "!=": (a, b) => a !== b,
  "==": (a, b) => a === b,
  "=": (a, b) => a === b,
  ">": (a, b) => a > b,
  "<": (a, b) => a < b,
};
const LONGEST = 1000;

/** `and` binds tighter than `or`. `at` takes the blame for a fault. */
export function parseCondition(at: Field, text: string, measures: Measures): Condition {
  if (text.length > LONGEST) at.fail(`a condition can have at most ${LONGEST} characters`);
  const plain = text.trim().replace(/\s+/g, " ").replaceAll("≥", ">=").replaceAll("≤", "<=");
  const allOf = (part: string): Condition =>
    joined(
      "every",
      part.split(/ and /i).map((clause) => parseClause(at, clause, measures)),
    );
  return joined("some", plain.split(/ or /i).map(allOf));
}

export function joined(how: "every" | "some", conditions: readonly Condition[]): Condition {
  return (world) => {
    const findings = conditions.map((condition) => condition(world));
    const found = new Set(findings.map((finding) => finding.found));
    return { holds: findings[how](({ holds }) => holds), found: [...found].join("; ") };
  };
}

function parseClause(at: Field, text: string, measures: Measures): Condition {
  const denied = /^not /i.test(text);
  const [left, sign, right, more] = text.slice(denied ? "not ".length : 0).split(/ ?([<>=!]+) ?/);
  if (more !== undefined) at.fail(`${quote(text)} has two comparisons; join them with "and"`);
  const compare =
    COMPARISONS[sign ?? "!="] ?? at.fail(`unknown comparison ${quote(sign)} (expected <, <=, =, !=, >=, >)`);
  const terms = [left, right ?? "0"].map((term) => parseTerm(at, term, measures));
  if ([left, right ?? "0"].every(isNumber)) at.fail(`${quote(text)} measures nothing`);
  return (world) => {
    const [a, b] = terms.map((term) => term(world));
    return { holds: compare(a.value, b.value) !== denied, found: [a.found, b.found].filter(Boolean).join("; ") };
  };
}

function parseTerm(at: Field, text: string, measures: Measures): Term {
  if (text === "") at.fail("a comparison needs a measure or a number on each side");
  if (isNumber(text)) return () => ({ value: Number(text) });
  const gauge = /^total /i.test(text)
    ? totalled(gaugeOf(at, text.slice("total ".length), measures))
    : gaugeOf(at, text, measures);
  return (world) => {
    const reading = blamingField(at, () => gauge(world));
    const { value, note } = typeof reading === "object" ? reading : { value: reading, note: "" };
    if (Number.isNaN(Number(value))) at.fail(`${quote(text)} did not come to a number`);
    const shown = typeof value === "boolean" ? (value ? "yes" : "no") : value;
    return { value: Number(value), found: `${text}: ${shown}${note && ` (${note})`}` };
  };
}

/** Of the measures whose names begin the text, the longest is meant. */
function gaugeOf(at: Field, text: string, measures: Measures): Gauge<unknown> {
  const names = Object.keys(measures).sort();
  const [name] = names
    .filter((each) => `${text} `.toLowerCase().startsWith(`${each} `.toLowerCase()))
    .sort((a, b) => b.length - a.length);
  if (name === undefined) at.fail(`unknown measure in ${quote(text)} (expected ${names.join(", ")})`);
  const words = text.slice(name.length).trim();
  if (words !== "" && measures[name].length === 0)
    at.fail(`nothing can follow ${name} but a comparison, and ${quote(words)} does`);
  return blamingField(at, () => measures[name](words));
}

/** The sum over the turns played so far. The first reading is of the opening position, and adds nothing. */
function totalled(gauge: Gauge<unknown>): Gauge<unknown> {
  let sum: number | undefined;
  return (world) => {
    const reading = gauge(world);
    sum = sum === undefined ? 0 : sum + Number(typeof reading === "object" ? reading.value : reading);
    return sum;
  };
}

function isNumber(text: string): boolean {
  return /^[-+]?\d+(\.\d+)?$/.test(text);
}
