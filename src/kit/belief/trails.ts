/**
 * Where the enemy may be, from where it was last seen and where it has not been seen since.
 *
 * A trail keeps the set of places that are still possible, all equally likely. That is cruder than a probability for
 * each, but it makes no guess at the enemy's purpose for the enemy to play on, and a place once searched stays ruled
 * out until the contact could have walked back into it.
 */
import { apportion } from "../apportion.ts";
import type { Graph } from "../distance-field.ts";
import type { Fog } from "./fog.ts";

/** A game adds what else it needs, such as the kind of unit, as plain data. */
export interface Contact {
  readonly id: number;
  /** Where it was last seen. */
  readonly place: number;
  readonly strength: number;
  /** What it can spend in one move, in the costs of its graph. */
  readonly move: number;
}

/** Plain data, to be kept in an agent's memory. */
export interface Trail<C extends Contact = Contact> {
  readonly contact: C;
  /** Turns since it was seen: 0 while it is in sight. */
  readonly age: number;
  /** Never empty. */
  readonly places: readonly number[];
}

export interface Watch<C extends Contact> {
  readonly fog: Fog;
  /** The contacts that have been seen this turn, in sight still or only in passing. */
  readonly seen: readonly C[];
  /** The unseen turns after which a trail stops spreading. It still shrinks as its places are searched. */
  readonly cap: number;
  graphOf(contact: C): Graph;
}

/**
 * The trails one turn later. Leave out those of contacts known to be dead. A trail with nowhere left to be is
 * dropped, which returns its strength to the unaccounted.
 */
export function followTrails<C extends Contact>(trails: readonly Trail<C>[], watch: Watch<C>): Trail<C>[] {
  const { fog, seen, cap } = watch;
  const found = new Set(seen.map(({ id }) => id));
  const next: Trail<C>[] = seen.map((contact) => ({ contact, age: 0, places: [contact.place] }));
  for (const { contact, age, places } of trails) {
    if (found.has(contact.id)) continue;
    const possible =
      age < cap ? fog.reach(watch.graphOf(contact), places, contact.move) : places.filter((place) => fog.hides(place));
    if (possible.length > 0) next.push({ contact, age: age + 1, places: possible });
  }
  return next;
}

/** The strength to be expected at each place, in thousandths. Each trail adds exactly its contact's strength. */
export function expectedStrength(size: number, trails: readonly Trail[]): Int32Array {
  const field = new Int32Array(size);
  for (const { contact, places } of trails) {
    const share = Math.floor((1000 * contact.strength) / places.length);
    const odd = 1000 * contact.strength - share * places.length;
    for (let i = 0; i < places.length; i++) field[places[i]] += i < odd ? share + 1 : share;
  }
  return field;
}

/** What the enemy is thought to have built, less what is on a trail and what is known to be dead. */
export function unaccountedStrength(built: number, dead: number, trails: readonly Trail[]): number {
  return Math.max(0, built - dead - trails.reduce((sum, { contact }) => sum + contact.strength, 0));
}

export interface Unaccounted {
  readonly strength: number;
  /** Where it would have come from, such as the enemy's cities. */
  readonly sources: readonly number[];
  /** How far it can have travelled since, in the costs of the graph. */
  readonly range: number;
}

/**
 * Adds strength that nobody has seen to a field of `expectedStrength`, over the fog that it could have reached
 * unseen and thinning with the distance. Returns false, and adds nothing, if there is no such fog.
 */
export function spreadUnaccounted(field: Int32Array, fog: Fog, graph: Graph, hidden: Unaccounted): boolean {
  const places = fog.reach(graph, hidden.sources, hidden.range);
  const nearness = places.map((place) => hidden.range + 1 - fog.spentOn(place));
  const shares = apportion(1000 * hidden.strength, nearness);
  for (let i = 0; i < places.length; i++) field[places[i]] += shares[i];
  return places.length > 0;
}
