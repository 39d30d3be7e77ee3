/** Comparing the two twins. */

/** Whether something, read as plain data, is not the same in both. */
export function differ<T>([changed, original]: readonly T[], read: (twin: T) => unknown): boolean {
  return JSON.stringify(read(changed)) !== JSON.stringify(read(original));
}
