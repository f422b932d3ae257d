/** What the host has put in a slot, if anything. */
export function slotted(host: Element, name: string): Element | null {
  return host.querySelector(`:scope > [slot="${name}"]`);
}

/** The name that a host has given the game, as words or as a picture. */
export function hostsTitle(host: Element): string | undefined {
  const title = slotted(host, 'title');
  const picture = title?.querySelector('[alt]') ?? title;
  return [title?.textContent.trim(), picture?.getAttribute('alt') ?? undefined].find(Boolean);
}
