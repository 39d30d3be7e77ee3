/** The words of a map file's statements: settings in any order, each at most once, in any letter case. */
import { fail, type Line, quote } from "./lines.ts";

/** Reads the word after a setting's name. */
export type Reader<T> = (line: Line, name: string, word: string | undefined) => T;

/** `words` stand alone, and each sets one property. Every other setting is a name, then a value. */
export type Setting<T> = Reader<T> | { readonly words: readonly T[] };

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\S+/g) ?? [];
}

export function between(least: number, most: number): Reader<number> {
  return (line, name, word) => {
    const value = /^\d+$/.test(word ?? "") ? Number(word) : Number.NaN;
    return value >= least && value <= most
      ? value
      : expected(line, name, `a whole number from ${least} to ${most}`, word);
  };
}

/** Hyphens are ignored, so that a unit can be written as the game shows it. */
export function oneOf<T extends string>(choices: readonly T[]): Reader<T> {
  return (line, name, word) =>
    choices.find((choice) => choice === word?.replaceAll("-", "")) ??
    expected(line, name, `one of ${choices.join(", ")}`, word);
}

function expected(line: Line, name: string, what: string, word: string | undefined): never {
  fail(line, `${name} must be ${what}${word === undefined ? "" : `, not ${quote(word)}`}`);
}

export function parseSettings<T extends object>(
  line: Line,
  text: string,
  settings: { readonly [Name in keyof T]: Setting<T[Name]> },
): Partial<T> {
  const names = Object.keys(settings) as (keyof T & string)[];
  const spellingsOf = (name: keyof T & string): readonly unknown[] => {
    const setting = settings[name];
    return typeof setting === "function" ? [name] : setting.words;
  };
  const found: Partial<T> = {};
  const words = wordsOf(text);
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const name =
      names.find((other) => spellingsOf(other).includes(word)) ??
      fail(line, `unknown word ${quote(word)} (expected ${names.flatMap(spellingsOf).join(", ")})`);
    if (name in found) fail(line, `${name} is given twice`);
    const setting = settings[name];
    found[name] = typeof setting === "function" ? setting(line, name, words[++index]) : (word as T[typeof name]);
  }
  return found;
}
