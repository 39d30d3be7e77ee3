/** An error as one sentence for the player. Errors that crossed from a Worker keep only their name and message. */
export function complaint(error: unknown): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (name === "QuotaExceededError") return "The browser's storage is full.";
  const line = message.split("\n")[0].slice(0, 300).replace(/\.$/, "");
  return name === "InputError" ? `${capitalised(line)}.` : `Something went wrong: ${line}.`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
