/**
 * Chance, addressed by position.
 *
 * A draw is a pure function of a salt and an address, so no draw depends on how many came before it: a hidden
 * event cannot shift anybody's dice, and two plans can be compared on the same luck. The mixing is the Chaskey
 * block cipher, which needs only 32-bit integer arithmetic and does not give its key away to a seat that watches
 * its output.
 */

/** 128 secret bits, as four signed 32-bit integers. */
export type Salt = readonly [number, number, number, number];

/** An integer from 0 up to but excluding `below`. The same address always gives the same number. */
export type Draw = (turn: number, subject: number, purpose: string, below: number) => number;

const ROUNDS = 8;

export function drawFrom(salt: Salt, turn: number, subject: number, purpose: string, below: number): number {
  return (encipher(salt, turn, subject, wordOf(purpose), 0)[0] >>> 0) % below;
}

export function makeDraw(salt: Salt): Draw {
  return (turn, subject, purpose, below) => drawFrom(salt, turn, subject, purpose, below);
}

/** A salt of its own for one purpose. It reveals nothing about the parent or its other children. */
export function childSalt(salt: Salt, purpose: string, subject: number): Salt {
  return encipher(salt, 0, subject, wordOf(purpose), 1);
}

function wordOf(text: string): number {
  let word = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) word = Math.imul(word ^ text.charCodeAt(i), 0x01000193);
  return word;
}

function encipher(salt: Salt, first: number, second: number, third: number, fourth: number): Salt {
  let a = first ^ salt[0];
  let b = second ^ salt[1];
  let c = third ^ salt[2];
  let d = fourth ^ salt[3];
  for (let round = 0; round < ROUNDS; round++) {
    a = (a + b) | 0;
    b = rotate(b, 5) ^ a;
    c = (c + d) | 0;
    d = rotate(d, 8) ^ c;
    a = (rotate(a, 16) + d) | 0;
    d = rotate(d, 13) ^ a;
    c = (c + b) | 0;
    b = rotate(b, 7) ^ c;
    c = rotate(c, 16);
  }
  return [a ^ salt[0], b ^ salt[1], c ^ salt[2], d ^ salt[3]];
}

function rotate(word: number, by: number): number {
  return (word << by) | (word >>> (32 - by));
}
