let hasAsked = false;

/** Asks the browser never to clear this site's storage by itself. Firefox asks the player, so this waits for a reason. */
export function requestPersistentStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  // A page that is not served securely has no `storage`.
  const { storage } = navigator as Partial<Navigator>;
  storage?.persist().catch(() => undefined);
}

/** Safari, and every browser on an iPhone or an iPad, erases a site's storage after a week of use without a visit. */
export function mayBeErased(): boolean {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  return (
    /AppleWebKit/.test(navigator.userAgent) &&
    !/Chrom(e|ium)\/|Android/.test(navigator.userAgent) &&
    !isInstalled
  );
}
