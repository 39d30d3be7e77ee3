/** One thing that the Setup Linter has to say. */

export interface Finding {
  /** A warning is likely to spoil the game. A note is only worth knowing. */
  readonly severity: "warning" | "note";
  readonly about: "unreachable" | "instant" | "unfair" | "length";
  /** One plain sentence. It can hold a city's name from a map file. */
  readonly text: string;
}

export function warning(about: Finding["about"], text: string): Finding {
  return { severity: "warning", about, text };
}

export function note(about: Finding["about"], text: string): Finding {
  return { severity: "note", about, text };
}

export function turns(count: number): string {
  return count === 1 ? "1 turn" : `${count} turns`;
}
