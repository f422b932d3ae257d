export interface DataModule {
  readonly default: string;
}

/**
 * Makes a loader that keeps its first success and forgets every failure.
 * Data comes as modules because every bundler, worker and runtime can find those with no set-up.
 */
export function loadOnce<T>(
  importData: () => Promise<DataModule>,
  read: (text: string) => T | Promise<T>,
): () => Promise<T> {
  let loading: Promise<T> | undefined;
  let failures = 0;

  async function load(): Promise<T> {
    const data = await importData().catch((error: unknown) => {
      // Chromium remembers a failed import for the life of the page, so a second try needs a new address.
      const address = /imported module: (https?:[^\s?]+)/.exec(String(error))?.[1];
      if (!failures || !address) throw error;
      const fresh = `${address}?try=${failures}`;
      return import(/* @vite-ignore */ /* webpackIgnore: true */ fresh) as Promise<DataModule>;
    });
    return read(data.default);
  }

  return () =>
    (loading ??= load().catch((cause: unknown) => {
      loading = undefined;
      failures++;
      throw new Error(`The words could not be loaded. ${cause instanceof Error ? cause.message : ''}`, {
        cause,
      });
    }));
}
