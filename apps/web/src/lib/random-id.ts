/** Unlike any other that this device makes. It is no secret. */
export function randomId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
