/** In the order of a register. */
export function byName<Named extends { readonly name: string }>(people: readonly Named[]): Named[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return people.toSorted((a, b) => compare(a.name, b.name));
}
