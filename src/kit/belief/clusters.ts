/**
 * Many contacts as a few forces, so that the cost of thinking does not rise with the number of things in sight.
 *
 * Each new cluster forms around the contact that is worst served so far, by its strength times its distance from a
 * centre. Cheap decoys therefore cannot use up the clusters that an army needs.
 */

export interface Cluster<C> {
  /** The place of the member that it formed around. */
  readonly centre: number;
  readonly members: C[];
  readonly strength: number;
}

export interface Clustering {
  distance(a: number, b: number): number;
  /** A contact this near to a centre never starts a cluster. Once there are `most`, farther ones join the nearest. */
  readonly radius: number;
  readonly most: number;
}

/** Strongest first. Every contact is in exactly one. */
export function clusterContacts<C extends { readonly place: number; readonly strength: number }>(
  contacts: readonly C[],
  { distance, radius, most }: Clustering,
): Cluster<C>[] {
  if (contacts.length === 0) return [];
  const clusters: { centre: number; members: C[]; strength: number }[] = [];
  const nearest = new Int32Array(contacts.length);
  const gaps = new Int32Array(contacts.length);
  let founder: C | undefined = contacts.reduce((best, contact) => (contact.strength > best.strength ? contact : best));
  while (founder) {
    const centre: number = founder.place;
    const index = clusters.push({ centre, members: [], strength: 0 }) - 1;
    let worst = -1;
    founder = undefined;
    for (let i = 0; i < contacts.length; i++) {
      const gap = distance(centre, contacts[i].place);
      if (index === 0 || gap < gaps[i]) {
        gaps[i] = gap;
        nearest[i] = index;
      }
      const need = gaps[i] * contacts[i].strength;
      if (clusters.length < most && gaps[i] > radius && need > worst) {
        worst = need;
        founder = contacts[i];
      }
    }
  }
  for (const [i, contact] of contacts.entries()) {
    clusters[nearest[i]].members.push(contact);
    clusters[nearest[i]].strength += contact.strength;
  }
  return clusters.sort((a, b) => b.strength - a.strength);
}
