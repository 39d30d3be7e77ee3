/**
 * The page's side of one game: the person's updates and draft as signals, and a line to the table's Worker. A sitting
 * lasts until another game is opened, so a look at the home page or the replay interrupts nothing.
 */
import { batch, signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { Failure } from "../core/match.ts";
import { isOver, type Progress } from "../rooms/progress.ts";
import type { Bulletin } from "../rooms/table.ts";
import type { AnyGameUi } from "../ui/game-ui.ts";
import { type GameName, SCREENS } from "./catalogue.ts";
import { complaint } from "./complaint.ts";
import { announce } from "./notices.ts";
import { claimGame } from "./saves/claim.ts";
import { readDraft, writeDraft } from "./saves/store.ts";
import type { Connection } from "./workers/connection.ts";
import type { Disclosure, Host, Proof, Source, Welcome } from "./workers/host.ts";
import type { TableWorker } from "./workers/table.worker.ts";

const LAPSES: Record<Failure["kind"], string> = {
  hung: "stopped answering and passed this turn. It has been restarted.",
  threw: "ran into an error and passed this turn.",
  refused: "gave illegal orders and passed this turn.",
};

/** A finished game laid open, with its updates parsed. */
export interface Revealed extends Omit<Disclosure, "streams"> {
  readonly streams: readonly (readonly unknown[])[];
}

export class Sitting {
  readonly id: string;
  readonly ui: AnyGameUi;
  readonly welcome: Welcome;
  /** The person's updates, up to the last turn that concerned them. */
  readonly updates = signal<readonly unknown[]>([]);
  /** Whether the table waits for the person. */
  readonly toAct = signal(true);
  readonly draft = signal<unknown>(undefined);
  readonly committed = signal(false);
  /** Whether the person has asked for the result, or the game was over when it was opened. */
  readonly concluded = signal(false);
  /** Why the stored game, or its draft, is behind what the page shows. */
  readonly trouble = signal<string | undefined>(undefined);
  /** Why play cannot go on in this tab. */
  readonly stopped = signal<string | undefined>(undefined);
  private readonly connection: Connection<TableWorker>;
  private readonly host: Remote<Host>;
  private readonly latest = signal<Progress | undefined>(undefined);
  private readonly withheld: unknown[] = [];
  private release = (): void => {};
  private revealed: Promise<Revealed> | undefined;
  private proof: Promise<Proof> | undefined;

  /** Resolves once there is something to show. The sitting takes the connection over. */
  static async open(connection: Connection<TableWorker>, id: string, game: GameName, source: Source): Promise<Sitting> {
    let sitting: Sitting | undefined;
    const release = await claimGame(id, () => sitting?.yield());
    try {
      const [ui, host] = await Promise.all([SCREENS[game](), connection.remote.open(id, source)]);
      sitting = new Sitting(connection, id, ui, host, await host.welcome());
      sitting.release = release;
      await sitting.begin("save" in source ? source.save : undefined);
      return sitting;
    } catch (error) {
      release();
      throw error;
    }
  }

  private constructor(
    connection: Connection<TableWorker>,
    id: string,
    ui: AnyGameUi,
    host: Remote<Host>,
    welcome: Welcome,
  ) {
    this.connection = connection;
    this.id = id;
    this.ui = ui;
    this.host = host;
    this.welcome = welcome;
  }

  get progress(): Progress {
    return this.latest.value ?? this.welcome;
  }

  readonly setDraft = (draft: unknown): void => {
    this.draft.value = draft;
    writeDraft(this.id, this.progress.turn, draft).catch((error) => {
      this.trouble.value = complaint(error);
    });
  };

  readonly commit = async (orders: unknown): Promise<string | undefined> => {
    const { seat } = this.welcome;
    if (seat === undefined || this.committed.value) return undefined;
    this.committed.value = true;
    const checked = await this.host.commit(seat, this.progress.turn + 1, JSON.stringify(orders));
    if (checked.ok) return undefined;
    this.committed.value = false;
    return checked.reason;
  };

  async retry(): Promise<void> {
    this.trouble.value = await this.host.retry();
    if (this.draft.value !== undefined) await writeDraft(this.id, this.progress.turn, this.draft.value);
  }

  saveAs(name: string): Promise<void> {
    return this.host.saveAs(name, this.progress.turn, this.draft.value);
  }

  export(): Promise<Blob> {
    return this.host.export(this.progress.turn, this.draft.value);
  }

  reveal(): Promise<Revealed> {
    this.revealed ??= this.host.disclose().then(parseStreams);
    return this.revealed;
  }

  verify(): Promise<Proof> {
    this.proof ??= this.reveal().then(() => this.host.verify());
    return this.proof;
  }

  close(): void {
    this.connection.end();
    this.release();
  }

  private async begin(from: string | undefined): Promise<void> {
    if (isOver(this.welcome)) {
      this.concluded.value = true;
      return this.release();
    }
    await new Promise<void>((heard, failed) => {
      const listener = (bulletin: Bulletin, trouble: string | undefined): void => {
        this.hear(bulletin, trouble);
        heard();
      };
      Promise.race([this.host.play(proxy(listener)), this.connection.failure]).then(this.release, (error) => {
        this.stopped.value ??= complaint(error);
        failed(error);
      });
    });
    const draft = from && (await readDraft(from, this.progress.turn));
    if (draft === undefined) return;
    if (from === this.id) this.draft.value = draft;
    else this.setDraft(draft);
  }

  /** Turns that others play without the person are held back, and shown together when there is cause to look. */
  private hear(bulletin: Bulletin, trouble: string | undefined): void {
    const concerned = bulletin.toAct || isOver(bulletin) || this.toAct.value;
    for (const text of bulletin.updates) this.withheld.push(JSON.parse(text));
    batch(() => {
      if (concerned) this.updates.value = [...this.updates.value, ...this.withheld.splice(0)];
      this.latest.value = bulletin;
      this.toAct.value = bulletin.toAct;
      this.trouble.value = trouble;
      this.draft.value = undefined;
      this.committed.value = false;
    });
    const lapses = bulletin.lapses.map(({ seat, kind }) => `${this.welcome.names[seat]} ${LAPSES[kind]}`);
    if (lapses.length > 0) announce(lapses.join(" "), "bad");
  }

  private yield(): void {
    if (isOver(this.progress)) return;
    this.stopped.value = "Another tab has taken this game over.";
    void this.host.halt();
  }
}

/** A seat at a time, with a breath between: a grand game's streams are tens of megabytes. */
async function parseStreams(disclosure: Disclosure): Promise<Revealed> {
  const streams: unknown[][] = [];
  for (const stream of disclosure.streams) {
    streams.push(stream.map((text) => JSON.parse(text)));
    await new Promise((resume) => setTimeout(resume));
  }
  return { ...disclosure, streams };
}
