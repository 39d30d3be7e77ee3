/** Who holds which unit or tile. A claim is granted whole or not at all, so no plan is left with half its forces. */

export interface Claim {
  readonly units?: readonly number[];
  readonly tiles?: readonly number[];
}

const KINDS = ["units", "tiles"] as const;

/** Holders are told apart as the keys of a Map are: a task itself will do, or a name. */
export class Reservations<Holder> {
  private readonly holders = { units: new Map<number, Holder>(), tiles: new Map<number, Holder>() };
  private readonly holdings = new Map<Holder, { units: Set<number>; tiles: Set<number> }>();

  /** Adds to what a holder has, unless another holds any of it. */
  claim(holder: Holder, claim: Claim): boolean {
    for (const kind of KINDS)
      for (const id of claim[kind] ?? []) if ((this.holders[kind].get(id) ?? holder) !== holder) return false;
    const held = this.holdings.get(holder) ?? { units: new Set(), tiles: new Set() };
    this.holdings.set(holder, held);
    for (const kind of KINDS)
      for (const id of claim[kind] ?? []) {
        this.holders[kind].set(id, holder);
        held[kind].add(id);
      }
    return true;
  }

  /** Gives up part of what a holder has, or all of it. What others hold is untouched. */
  release(holder: Holder, part: Claim = this.heldBy(holder)): void {
    const held = this.holdings.get(holder);
    if (!held) return;
    for (const kind of KINDS)
      for (const id of part[kind] ?? []) if (held[kind].delete(id)) this.holders[kind].delete(id);
  }

  holderOfUnit(unit: number): Holder | undefined {
    return this.holders.units.get(unit);
  }

  holderOfTile(tile: number): Holder | undefined {
    return this.holders.tiles.get(tile);
  }

  /** In the order claimed. */
  heldBy(holder: Holder): Required<Claim> {
    const held = this.holdings.get(holder);
    return { units: [...(held?.units ?? [])], tiles: [...(held?.tiles ?? [])] };
  }
}
