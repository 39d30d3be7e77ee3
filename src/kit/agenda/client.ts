/**
 * The one way that a mind's orders leave it. The client refuses what comes at the wrong time, so no task or phase
 * has to be trusted to check, and it counts the revisions that each block of orders costs its seat.
 */

/** A game adds whatever else an order says. A later command with the same three keys replaces an earlier one. */
export interface Command<Kind extends string = string> {
  readonly kind: Kind;
  /** The unit, city or other thing that is ordered. A command for the whole seat has none. */
  readonly subject?: number | string;
  readonly mode?: number | string;
}

/** The revisions that one entry of each kind costs. */
export type Costs<Kind extends string> = Readonly<Record<Kind, number>>;

export interface Block<C> {
  /** In the order in which each entry was first written. */
  readonly commands: readonly C[];
  /** One for the block, even if it is empty, and the cost of each entry. */
  readonly cost: number;
}

/** What a seat's client remembers between turns, as plain data. */
export interface Ledger {
  readonly revisions: number;
  readonly refused: number;
}

export interface Gate {
  /** Does something during which every write is refused. */
  withoutOrders(work: () => void): void;
}

type Key = number | string | undefined;

/** One seat's client. It takes orders from `open` until `submit`. */
export class OrderClient<C extends Command> implements Gate {
  private readonly costs: Costs<C["kind"]>;
  private revisions: number;
  private refused: number;
  private closed = true;
  private barred = 0;
  private commands: C[] = [];
  /** Where each entry is in `commands`, by kind, mode and subject. */
  private readonly entries = new Map<Key, Map<Key, Map<Key, number>>>();

  constructor(costs: Costs<C["kind"]>, saved: Ledger = { revisions: 0, refused: 0 }) {
    this.costs = costs;
    this.revisions = saved.revisions;
    this.refused = saved.refused;
  }

  /** Begins an empty block. */
  open(): void {
    this.closed = false;
    this.commands = [];
    this.entries.clear();
  }

  /** Whether the command was taken. */
  write(command: C): boolean {
    if (this.closed || this.barred > 0) {
      this.refused++;
      return false;
    }
    if (this.costOf(command) === undefined) throw new Error(`No cost is set for commands of kind "${command.kind}"`);
    const subjects = branch(branch(this.entries, command.kind), command.mode);
    const index = subjects.get(command.subject) ?? this.commands.length;
    subjects.set(command.subject, index);
    this.commands[index] = command;
    return true;
  }

  /** The command that stands in the latest block under these keys. */
  written(kind: C["kind"], subject?: C["subject"], mode?: C["mode"]): C | undefined {
    const index = this.entries.get(kind)?.get(mode)?.get(subject);
    return index === undefined ? undefined : this.commands[index];
  }

  withoutOrders(work: () => void): void {
    this.barred++;
    try {
      work();
    } finally {
      this.barred--;
    }
  }

  /** Closes the block and charges the seat for it. */
  submit(): Block<C> {
    if (this.closed) throw new Error("No block of orders is open");
    this.closed = true;
    const cost = this.commands.reduce((sum, command) => sum + this.costOf(command), 1);
    this.revisions += cost;
    return { commands: this.commands, cost };
  }

  /** The seat's totals for the game so far. */
  save(): Ledger {
    return { revisions: this.revisions, refused: this.refused };
  }

  private costOf(command: C): number {
    return this.costs[command.kind as C["kind"]];
  }
}

function branch<Leaf>(tree: Map<Key, Map<Key, Leaf>>, key: Key): Map<Key, Leaf> {
  let found = tree.get(key);
  if (!found) {
    found = new Map();
    tree.set(key, found);
  }
  return found;
}
