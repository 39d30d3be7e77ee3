import { getSystemErrorMap } from "node:util";

/** Why the operating system refused, in its own few words: "no such file or directory". */
export function systemReason(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
