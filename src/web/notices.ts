/** Short messages for the player, shown over whatever screen is up. */
import { signal } from "@preact/signals";
import { complaint } from "./complaint.ts";

export interface Notice {
  readonly text: string;
  /** Good news leaves by itself. Bad news stays until it is dismissed or replaced. */
  readonly tone: "good" | "bad";
}

const GOOD_NEWS_MS = 4000;

export const notice = signal<Notice | undefined>(undefined);

export function announce(text: string, tone: Notice["tone"]): void {
  const shown = { text, tone };
  notice.value = shown;
  if (tone === "bad") return;
  setTimeout(() => {
    if (notice.value === shown) dismiss();
  }, GOOD_NEWS_MS);
}

export function dismiss(): void {
  notice.value = undefined;
}

/** Does something that the player asked for. If it fails, they read `failure` and then the cause. */
export async function attempt(failure: string, job: () => Promise<void>): Promise<void> {
  try {
    await job();
  } catch (error) {
    announce(`${failure} ${complaint(error)}`, "bad");
  }
}
