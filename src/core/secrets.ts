/** A game's salts: made when it is created, stored with it, committed to at the start and shown at the end. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { strToU8 } from "fflate";
import { childSalt, type Salt } from "./draw.ts";

export interface Secrets {
  readonly dice: Salt;
  /** One for each seat. An agent gets its own and no other. */
  readonly seats: readonly Salt[];
}

/** The SHA-256 of a text, in hexadecimal. */
export function digest(text: string): string {
  return bytesToHex(sha256(strToU8(text)));
}

export function saltFromText(text: string): Salt {
  const hash = sha256(strToU8(text));
  const word = (at: number): number => (hash[at] << 24) | (hash[at + 1] << 16) | (hash[at + 2] << 8) | hash[at + 3];
  return [word(0), word(4), word(8), word(12)];
}

/** All of a game's salts from one: fresh entropy in the app, the seed and an optional key in the lab. */
export function makeSecrets(root: Salt, seats: number): Secrets {
  const salts: Salt[] = [];
  for (let seat = 0; seat < seats; seat++) salts.push(childSalt(root, "seat", seat));
  return { dice: childSalt(root, "dice", 0), seats: salts };
}

/** Published when a game starts, so that anybody can check afterwards that the salts were never changed. */
export function commitment(secrets: Secrets): string {
  return digest(JSON.stringify([secrets.dice, ...secrets.seats]));
}
