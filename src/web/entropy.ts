/** The app's only source of chance. */
import type { Salt } from "../core/draw.ts";

export function freshSalt(): Salt {
  const [a, b, c, d] = crypto.getRandomValues(new Int32Array(4));
  return [a, b, c, d];
}

/** Twelve letters and digits, for a save's id or a map's seed. */
export function freshWord(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 32).toString(32)).join("");
}
