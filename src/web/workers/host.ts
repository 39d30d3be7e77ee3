/**
 * One game, as the table's Worker hosts it for the page. This is the fog's border: until the game is over, the page
 * can learn from here only the person's own bulletins and the hash of the salts.
 */
import type { Checked, Seat } from "../../core/game.ts";
import { InputError } from "../../core/input-error.ts";
import type { Step } from "../../core/match.ts";
import { type GameRecord, makeRecord, type Occupant, type RecordedDrill, streamOf } from "../../core/record/format.ts";
import { parseRecord } from "../../core/record/parse.ts";
import { type Verification, verifyRecord } from "../../core/record/verify.ts";
import { commitment, makeSecrets, type Secrets } from "../../core/secrets.ts";
import type { Verdict } from "../../lab/drills/umpire.ts";
import { isOver, type Progress } from "../../rooms/progress.ts";
import { type Bulletin, Table, type Venue } from "../../rooms/table.ts";
import type { Lineup, Mind } from "../../ui/game-ui.ts";
import { type GameName, offerOf, RULES } from "../catalogue.ts";
import type { DrillCard } from "../drills/card.ts";
import { loadDrill, reviewed } from "../drills/reading.ts";
import type { AppDrill } from "../drills/staging.ts";
import { freshSalt, freshWord } from "../entropy.ts";
import { Autosaver } from "../saves/autosaver.ts";
import { companyOf } from "../saves/company.ts";
import { saveFile } from "../saves/files.ts";
import { type Company, Overtaken, readSave } from "../saves/store.ts";
import { spawnAgent } from "./agent-thread.ts";
import { WatchedAgent } from "./watchdog.ts";

/**
 * How a game comes to the table: new; as a drill, with an agent on trial or with null for the person; or from a save,
 * which is copied if its id is not the game's.
 */
export type Source =
  | { readonly game: GameName; readonly lineup: Lineup }
  | { readonly game: GameName; readonly drill: RecordedDrill; readonly agent: string | null }
  | { readonly save: string };

export interface Welcome extends Company, Progress {
  readonly commitment: string;
  readonly drill?: DrillCard;
}

/** A bulletin, and why it could not be stored if it could not. */
export type Listener = (bulletin: Bulletin, trouble: string | undefined) => void;

/** What everybody may know once the game is over. */
export interface Disclosure {
  readonly lineup: Lineup;
  readonly secrets: Secrets;
  /** By seat, then by turn. */
  readonly streams: readonly (readonly string[])[];
  /** By turn: one for each agent. */
  readonly minds: readonly (readonly Mind[])[];
  /** If the game was a drill. */
  readonly verdicts?: readonly Verdict[];
}

export interface Proof extends Verification {
  /** Whether the salts hash to what was published at the start. */
  readonly saltsHeld: boolean;
}

export class Host {
  private readonly id: string;
  private readonly company: Company;
  private readonly published: string;
  private readonly autosaver: Autosaver;
  private readonly agents: WatchedAgent[] = [];
  private listener: Listener | undefined;
  private progress: Progress = { turn: 0 };
  private halted = false;
  private drill: AppDrill | undefined;
  /** A table, or the file of a game that was already over. */
  private game: Table | Uint8Array<ArrayBuffer> = new Uint8Array();

  static async open(id: string, source: Source): Promise<Host> {
    if ("save" in source) return Host.resume(id, source.save);
    if ("lineup" in source) return Host.start(id, source.game, source.lineup);
    const drill = await loadDrill(source.game, source.drill);
    const host = await Host.start(id, source.game, drill.lineup(source.agent), drill);
    // With no person to wait for or to tell, it is played out at once and then watched.
    if (source.agent !== null) await host.play(() => {});
    return host;
  }

  /** A seat's budget goes into the record, so the game goes on the same wherever it is resumed. */
  private static async start(id: string, game: GameName, lineup: Lineup, drill?: AppDrill): Promise<Host> {
    const { setup, agents, frugal } = lineup;
    const seats = agents.map((name): Occupant => {
      if (!name) return { kind: "person", name: "player" };
      return { kind: "agent", name, budget: offerOf(game, name)?.budgets?.[frugal ? "frugal" : "full"] };
    });
    const rules = await RULES[game]();
    const secrets = makeSecrets(freshSalt(), seats.length);
    const host = new Host(id, companyOf(game, seats), commitment(secrets), new Autosaver(undefined));
    host.drill = drill;
    drill?.review({ rulesVersion: rules.rulesVersion, secrets }, []);
    host.game = Table.start(rules, { setup: seeded(setup), seats, secrets, drill: drill?.recorded }, host.venue());
    return host;
  }

  private static async resume(id: string, from: string): Promise<Host> {
    const { save, chunks, bookmark } = await readSave(from);
    const file = makeRecord(chunks, bookmark);
    const [record, rules] = await Promise.all([parseRecord(file), RULES[save.game]()]);
    const autosaver = id === from ? new Autosaver(save.turn) : new Autosaver(undefined, chunks);
    const host = new Host(id, companyOf(save.game, record.header.seats), record.header.commitment, autosaver);
    host.progress = { turn: save.turn, outcome: record.ending?.outcome, closed: save.closed };
    host.drill = await reviewed(save.game, record).catch((error) => {
      // A finished drill that can no longer be judged can still be watched.
      if (isOver(host.progress)) return undefined;
      throw error;
    });
    host.game = isOver(host.progress) ? file : Table.resume(rules, record, chunks, host.venue());
    return host;
  }

  private constructor(id: string, company: Company, published: string, autosaver: Autosaver) {
    this.id = id;
    this.published = published;
    this.company = company;
    this.autosaver = autosaver;
  }

  welcome(): Welcome {
    return { ...this.company, ...this.progress, commitment: this.published, drill: this.drill?.card };
  }

  /** Settles when the game is over. */
  async play(listener: Listener): Promise<void> {
    this.listener = listener;
    try {
      await this.table().play();
    } finally {
      for (const agent of this.agents) agent.end();
    }
  }

  commit(seat: Seat, turn: number, orders: string): Checked<null> {
    return this.table().commit(seat, turn, orders);
  }

  /** Stores nothing more, because another tab has the game. What was played here can still be exported. */
  halt(): void {
    this.halted = true;
  }

  /** Tries storage again, and says what is still wrong. */
  async retry(): Promise<string | undefined> {
    await this.autosaver.retry();
    return this.autosaver.trouble;
  }

  /** `draft` was made after that many turns, and is left out if the table has moved on since. */
  async saveAs(name: string, after: number, draft: unknown): Promise<void> {
    await saveFile({ ...this.company, ...this.progress, name }, this.file(), this.current(after, draft));
  }

  export(after: number, draft: unknown): Blob {
    return new Blob([this.file(this.current(after, draft))]);
  }

  async disclose(): Promise<Disclosure> {
    const record = await this.finished();
    const { setup, seats, secrets } = record.header;
    const agents = seats.map(({ kind, name }) => (kind === "agent" ? name : null));
    const frugal = seats.some(
      ({ name, budget }) => budget && budget === offerOf(this.company.game, name)?.budgets?.frugal,
    );
    return {
      lineup: { setup, agents, frugal },
      secrets,
      streams: seats.map((_, seat) => streamOf(record, seat)),
      minds: record.steps.map((step, turn) => (turn === 0 ? [] : mindsAt(step, seats))),
      verdicts: this.drill?.umpire.verdicts,
    };
  }

  /** Plays the whole game again from its salts and orders. */
  async verify(): Promise<Proof> {
    const record = await this.finished();
    const saltsHeld = commitment(record.header.secrets) === this.published;
    return { ...verifyRecord(await RULES[this.company.game](), record), saltsHeld };
  }

  private venue(): Venue {
    return {
      seatAgent: ({ name }, briefing) => {
        const agent = new WatchedAgent(
          (brief) => spawnAgent(this.company.game, name, brief, this.drill?.recorded),
          briefing,
        );
        this.agents.push(agent);
        return agent;
      },
      store: async (autosave, progress) => {
        this.progress = progress;
        if (this.halted) throw new Overtaken();
        await this.autosaver.keep({ ...this.company, ...progress, id: this.id }, autosave);
      },
      tell: (_, bulletin) => this.listener?.(bulletin, this.autosaver.trouble),
      umpire: (world, { failures }) => {
        this.drill?.umpire.watch(world, failures);
        return this.drill?.umpire.finished ?? false;
      },
    };
  }

  private table(): Table {
    if (!(this.game instanceof Table)) throw new InputError("the game is over");
    return this.game;
  }

  private file(pending?: unknown): Uint8Array<ArrayBuffer> {
    return this.game instanceof Table ? this.game.file(pending) : this.game;
  }

  private current(after: number, draft: unknown): unknown {
    return after === this.progress.turn ? draft : undefined;
  }

  private finished(): Promise<GameRecord> {
    if (!isOver(this.progress)) throw new InputError("the game is still being played");
    return parseRecord(this.file());
  }
}

function mindsAt({ traces, failures }: Step, seats: readonly Occupant[]): Mind[] {
  return seats.flatMap(({ kind, parameters, budget }, seat) => {
    const failure = failures?.find((one) => one.seat === seat)?.message;
    return kind === "agent" ? { seat, parameters, budget, trace: traces?.[seat] ?? undefined, failure } : [];
  });
}

/** A seed left blank is drawn here, where the page cannot see it. */
function seeded(setup: unknown): unknown {
  const given: { seed?: unknown } = Object(setup);
  return given.seed === "" ? { ...given, seed: freshWord() } : setup;
}
