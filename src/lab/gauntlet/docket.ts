/**
 * The series that a gate has under way. Each is played once however many questions it serves, and for as long as any
 * of them is open. A question hears its series side by side, seed by seed, and rests on just the seeds that it
 * heard: one series may run ahead of another, and no result depends on that.
 */
import type { Contest } from "../matches/contest.ts";
import type { SeedResult, Session } from "../session.ts";

/** Takes the same seed of each series. True closes the question. */
export type Hear = (seeds: readonly SeedResult[]) => boolean;

interface Strand {
  readonly contest: Contest;
  readonly seeds: SeedResult[];
  readonly questions: Set<Question>;
  running: boolean;
}

interface Question {
  readonly strands: readonly Strand[];
  readonly most: number;
  readonly hear: Hear;
  heard: number;
  resolve(seeds: SeedResult[][]): void;
  reject(error: unknown): void;
}

export class Docket {
  readonly session: Session;
  readonly timeUp: AbortSignal | undefined;
  private readonly strands = new Map<string, Strand>();

  /** When `timeUp` fires, every question closes on what it has heard, which may be nothing. */
  constructor(session: Session, timeUp?: AbortSignal) {
    this.session = session;
    this.timeUp = timeUp;
    timeUp?.addEventListener("abort", () => {
      for (const { questions } of this.strands.values()) for (const question of questions) this.close(question);
    });
  }

  /** Resolves to the seeds that were heard, for each contest. One contest is always given the same `most`. */
  follow(contests: readonly Contest[], most: number, hear: Hear): Promise<SeedResult[][]> {
    return new Promise((resolve, reject) => {
      const strands = contests.map((contest) => this.strandOf(contest));
      const question = { strands, most, hear, heard: 0, resolve, reject };
      if (this.timeUp?.aborted) return this.close(question);
      for (const { questions } of strands) questions.add(question);
      this.advance(question);
      for (const strand of strands) {
        if (strand.questions.has(question) && !strand.running && strand.seeds.length < most) this.play(strand, most);
      }
    });
  }

  private strandOf(contest: Contest): Strand {
    const key = JSON.stringify(contest);
    const strand = this.strands.get(key) ?? { contest, seeds: [], questions: new Set(), running: false };
    this.strands.set(key, strand);
    return strand;
  }

  /** A series that has been stopped starts again from its first seed, so questions are best put all at once. */
  private play(strand: Strand, most: number): void {
    strand.running = true;
    const hear = (seed: SeedResult): boolean => {
      strand.seeds[seed.index] = seed;
      for (const question of strand.questions) this.advance(question);
      strand.running = strand.questions.size > 0;
      return !strand.running;
    };
    this.session.series(strand.contest, most, hear).catch((error) => {
      for (const question of strand.questions) question.reject(error);
    });
  }

  private advance(question: Question): void {
    while (question.strands.every(({ seeds }) => seeds.length > question.heard)) {
      const seeds = question.strands.map((strand) => strand.seeds[question.heard]);
      question.heard++;
      if (!question.hear(seeds) && question.heard < question.most) continue;
      this.close(question);
      return;
    }
  }

  private close(question: Question): void {
    for (const { questions } of question.strands) questions.delete(question);
    question.resolve(question.strands.map(({ seeds }) => seeds.slice(0, question.heard)));
  }
}
