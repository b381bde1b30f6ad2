/**
 * A browser that blocks site data throws at the very mention of its storage, and a full one at each
 * write. What is kept through these is a convenience, so the page carries on without it.
 */
function tolerant(open: () => Storage) {
  function attempt<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(open());
    } catch {
      return undefined;
    }
  }
  return {
    getItem: (key: string) => attempt((storage) => storage.getItem(key)) ?? null,
    setItem: (key: string, value: string) => attempt((storage) => storage.setItem(key, value)),
    removeItem: (key: string) => attempt((storage) => storage.removeItem(key)),
    clear: () => attempt((storage) => storage.clear()),
    isBlocked: () => !attempt((storage) => storage.length >= 0),
  };
}

export const deviceStorage = tolerant(() => window.localStorage);
export const tabStorage = tolerant(() => window.sessionStorage);
