/** A map file as numbered lines, and the faults that point at them. */
import { InputError } from "../../../../core/input-error.ts";

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  /** Without its comment or the white space around it, and never empty. */
  readonly text: string;
}

const LONGEST_QUOTE = 30;

export function linesOf(text: string): Line[] {
  return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
    const text = line.split("#", 1)[0].trim();
    return text === "" ? [] : [{ number: index + 1, text }];
  });
}

export function fail({ number }: Line, cause: string): never {
  throw new InputError(`line ${number}: ${cause}`);
}

/** Part of a file, made short and safe to print in a message. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${shown.replace(/\p{C}/gu, (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`)}"`;
}
