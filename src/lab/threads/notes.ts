/** Things worth saying that stop nothing. A worker sends them with its next answer, and the pool says each once. */

const unsent = new Set<string>();

export function note(message: string): void {
  unsent.add(message);
}

export function takeNotes(): string[] {
  const notes = [...unsent];
  unsent.clear();
  return notes;
}
