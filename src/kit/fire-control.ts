/**
 * The gate that every automatic call for area fire goes through, in any geometry and any unit of length.
 *
 * It aims only at a cluster of enemies in sight, since the average of all of them can fall on a friend between two
 * groups. It has no override: accepting danger close is a person's decision, made outside the gate.
 */

export interface Geometry<Place> {
  distance(a: Place, b: Place): number;
  /** The place that fire aimed at the middle of these would really be laid on, such as the nearest tile. */
  centre(places: readonly Place[]): Place;
}

export interface Weapon {
  /** Everyone this near to where a round falls is hit. */
  readonly blast: number;
  /** A round may fall this far from its aim. */
  readonly scatter: number;
  /** Enemies this near to one of their number make a cluster. */
  readonly cluster: number;
}

export interface Situation<Place> {
  /** Enemies in sight now, one entry for each. Among equal clusters, that of the earlier entry wins. */
  readonly enemies: readonly Place[];
  /** Everywhere that a friend or ally is, or is ordered to be. */
  readonly friends: readonly Place[];
  /** Whether the weapon can, and may, be laid on a place. */
  canLay(aim: Place): boolean;
}

export type FireDecision<Place> =
  | { readonly verdict: "fire"; readonly aim: Place; readonly targets: number }
  /** There were clusters to fire on, and each was too near a friend. `aim` is the densest. */
  | { readonly verdict: "withheld"; readonly aim: Place }
  | { readonly verdict: "no target" };

/** In blasts, per mille: how far from friends a mission may be called, and how near they may come before it stops. */
const STANDOFF = 2500;
const CHECK_FIRE = 1300;

export function chooseAim<Place>(
  geometry: Geometry<Place>,
  weapon: Weapon,
  situation: Situation<Place>,
): FireDecision<Place> {
  const { enemies, friends } = situation;
  const clusters = enemies
    .map((seed) => enemies.filter((enemy) => geometry.distance(seed, enemy) <= weapon.cluster))
    .map((members) => ({ aim: geometry.centre(members), targets: members.length }))
    .filter(({ aim }) => situation.canLay(aim))
    .sort((a, b) => b.targets - a.targets);
  if (clusters.length === 0) return { verdict: "no target" };
  const safe = clusters.find(({ aim }) => !isDangerClose(geometry, weapon, aim, friends));
  return safe ? { verdict: "fire", ...safe } : { verdict: "withheld", aim: clusters[0].aim };
}

/** Whether a mission on this aim must be withheld. It always is when the next salvo would have to be checked. */
export function isDangerClose<Place>(
  geometry: Geometry<Place>,
  weapon: Weapon,
  aim: Place,
  friends: readonly Place[],
): boolean {
  const within = (friend: Place): boolean => 1000 * geometry.distance(aim, friend) <= STANDOFF * weapon.blast;
  return friends.some(within) || mustCheckFire(geometry, weapon, aim, friends);
}

/** Whether the rest of a mission must be cancelled, because a friend is now near somewhere that it can fall. */
export function mustCheckFire<Place>(
  geometry: Geometry<Place>,
  weapon: Weapon,
  aim: Place,
  friends: readonly Place[],
): boolean {
  return friends.some(
    (friend) => 1000 * (geometry.distance(aim, friend) - weapon.scatter) <= CHECK_FIRE * weapon.blast,
  );
}
