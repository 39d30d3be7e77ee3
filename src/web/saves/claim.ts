/**
 * One tab plays a game at a time, and the latest to ask gets it, so nobody is ever shut out by a tab that they
 * cannot find. Browsers offer locks only to https and localhost; elsewhere the store alone refuses the second writer.
 */

/** Resolves, once the game is this tab's, to a function that lets it go. `onLost` hears if another tab takes it. */
export function claimGame(id: string, onLost: () => void): Promise<() => void> {
  if (!isSecureContext) return Promise.resolve(() => {});
  return new Promise((granted, refused) => {
    const hold = (): Promise<void> => new Promise((release) => granted(release));
    navigator.locks.request(`fairfoe ${id}`, { steal: true }, hold).catch((error: Error) => {
      if (error.name === "AbortError") onLost();
      refused(error);
    });
  });
}
