/**
 * A YAML file as fields that remember their lines, so that whoever finds a fault can name file, line and cause.
 *
 * Every scalar stays text until it is asked for as something else, so `no` and `007` mean what was typed. Keys are
 * found whatever their letter case, and whether their words are joined by spaces, hyphens or underscores.
 */
import {
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  parseDocument,
} from "yaml";
import { InputError } from "../core/input-error.ts";

/** Both limits also hold for what a file's aliases expand to. */
export const YAML_LIMITS = { characters: 200_000, depth: 20 };
const LONGEST_QUOTE = 40;

/** Plainer words for the slips that people make most. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: "a file can hold only one YAML document",
  MULTILINE_IMPLICIT_KEY: 'expected "key: value", with a space after the colon',
  TAB_AS_INDENT: "YAML is indented with spaces, not tabs",
  BLOCK_AS_IMPLICIT_KEY:
    'a value runs into a key: put text that has ": " in quotes, and line up the next key with this one',
};

/** A key as it was written, and its value. */
export type Entry = readonly [key: Field, value: Field];
type Content = string | { readonly items: readonly Field[] } | { readonly entries: readonly Entry[] };

/** One value. Asking for it as something that it is not throws an InputError with its file and line. */
export class Field {
  readonly file: string;
  /** From 1. For a `|` block, the line of its first row of text. */
  readonly line: number;
  /** What messages call it: its key, as written. */
  readonly label: string;
  private readonly content: Content;
  private readonly literal: boolean;

  constructor(file: string, line: number, label: string, content: Content, literal = false) {
    this.file = file;
    this.line = line;
    this.label = label;
    this.content = content;
    this.literal = literal;
  }

  get kind(): "text" | "list" | "mapping" {
    return typeof this.content === "string" ? "text" : "items" in this.content ? "list" : "mapping";
  }

  /** `row` counts the lines of a block of text from 0, for a fault inside it. */
  fail(cause: string, row = 0): never {
    throw new InputError(`${this.file}: line ${this.line + row}: ${cause}`);
  }

  text(): string {
    if (typeof this.content !== "string") this.fail(`${this.label} must be text, not a ${this.kind}`);
    return this.content.trim() === "" ? this.fail(`${this.label} has no value`) : this.content;
  }

  /** Text whose lines are the file's own, one for one, from `line` on. */
  block(): string {
    const text = this.text();
    return this.literal ? text : this.fail(`write "${this.label}: |", with its lines indented below`);
  }

  number(): number {
    const value = Number(this.text());
    return Number.isFinite(value) ? value : this.fail(`${this.label} must be a number, not ${quote(this.text())}`);
  }

  integer(least: number, most: number): number {
    const value = Number(this.text());
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    this.fail(`${this.label} must be a whole number from ${least} to ${most}, not ${quote(this.text())}`);
  }

  /** The choice that it names, as `choices` spells it. */
  oneOf<T extends string>(choices: readonly T[]): T {
    const name = plainName(this.text());
    const choice = choices.find((other) => plainName(other) === name);
    return choice ?? this.fail(`unknown ${this.label} ${quote(this.text())} (expected ${choices.join(", ")})`);
  }

  /** A list's items. Anything else is a list of one, and no value at all is an empty list. */
  list(): readonly Field[] {
    if (typeof this.content === "string") return this.content === "" ? [] : [this];
    return "items" in this.content ? this.content.items : [this];
  }

  entries(): readonly Entry[] {
    if (this.content === "") return [];
    if (typeof this.content !== "string" && "entries" in this.content) return this.content.entries;
    this.fail(`${this.label} must be made of "key: value" lines`);
  }

  /** A mapping's values, under their keys as `keys` spells them. Any other key is a fault. */
  fields<Key extends string>(keys: readonly Key[]): { readonly [K in Key]?: Field } {
    return Object.fromEntries(this.entries().map(([key, value]) => [key.oneOf(keys), value])) as Record<Key, Field>;
  }

  get(key: string): Field | undefined {
    return this.entries().find(([name]) => plainName(name.text()) === plainName(key))?.[1];
  }

  need(key: string): Field {
    return this.get(key) ?? this.fail(`${this.label} has no "${key}"`);
  }
}

/** `file` is the name that faults give. */
export function parseYaml(text: string, file: string): Field {
  const { characters, depth } = YAML_LIMITS;
  if (text.length > characters) throw new InputError(`${file}: it has more than ${characters} characters`);
  if (text.includes("\0")) throw new InputError(`${file}: it is not plain text; save it as UTF-8`);
  const lineCounter = new LineCounter();
  const source = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00A0", " ");
  refuseDeepNesting(source, file);
  const document = parseDocument(source, { lineCounter, schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  const at = (offset: number, label: string, content: Content = "", literal = false): Field =>
    new Field(file, lineCounter.linePos(offset).line, label, content, literal);
  const [error] = document.errors;
  if (error)
    at(error.pos[0], "").fail(CAUSES[error.code] ?? `this is not valid YAML: ${error.message.split("\n", 1)[0]}`);

  const anchors = new Map<string, ParsedNode>();
  let left = 2 * characters;
  const read = (node: ParsedNode | null, offset: number, label: string, level: number): Field => {
    const start = node?.range[0] ?? offset;
    left -= 1 + (isScalar(node) ? node.source.length : 0);
    if (left < 0) at(start, label).fail("its aliases expand to too much text");
    if (level > depth) at(start, label).fail(`values are nested more than ${depth} deep`);
    if (isAlias(node)) {
      const named = anchors.get(node.source) ?? at(start, label).fail(`no anchor is named ${quote(node.source)}`);
      return read(named, start, label, level + 1);
    }
    if (node?.anchor) anchors.set(node.anchor, node);
    if (isSeq(node)) return at(start, label, { items: node.items.map((item) => read(item, start, label, level + 1)) });
    if (isMap(node)) {
      const seen = new Set<string>();
      const entries = node.items.map((pair): Entry => {
        const key = read(pair.key, start, "key", level + 1);
        const name = plainName(key.text());
        if (seen.has(name)) key.fail(`${quote(key.text())} is given twice`);
        seen.add(name);
        return [key, read(pair.value, pair.key.range[0], tidy(key.text()), level + 1)];
      });
      return at(start, label, { entries });
    }
    const block = node?.type === "BLOCK_LITERAL" && node.source !== "";
    return at(block ? source.indexOf("\n", start) + 1 : start, label, node?.source ?? "", block);
  };
  return read(document.contents, 0, "the file", 0);
}

/** Composing a document recurses, and running out of stack there can abort the process. Parsing alone does not recurse. */
function refuseDeepNesting(source: string, file: string): void {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length <= 2 * YAML_LIMITS.depth) continue;
    const line = source.slice(0, parser.offset).split("\n").length;
    throw new InputError(`${file}: line ${line}: values are nested more than ${YAML_LIMITS.depth} deep`);
  }
}

/** Puts an InputError from a game's code down to a field. A module may have its own copy of the class. */
export function blamingField<T>(at: Field, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (error instanceof Error && error.name === "InputError" && !error.message.startsWith(`${at.file}: `)) {
      at.fail(error.message);
    }
    throw error;
  }
}

/** A name without the differences that people do not mean. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, "");
}

/** Part of a file, made short and safe to print in a message. */
export function quote(text: string): string {
  return `"${tidy(text)}"`;
}

function tidy(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return (line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line).replace(/\p{C}/gu, "\uFFFD");
}
