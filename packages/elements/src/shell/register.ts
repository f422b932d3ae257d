/** Defines a tag, unless this is Node or another copy of the script got there first. */
export function register(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) customElements.define(tag, element);
}
