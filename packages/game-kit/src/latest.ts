/** Makes a function give the same object again for as long as it is asked about the same state. */
export function latest<State, Derived>(derive: (state: State) => Derived): (state: State) => Derived {
  let known: { readonly state: State; readonly derived: Derived } | undefined;
  return (state) => {
    if (!known || known.state !== state) known = { state, derived: derive(state) };
    return known.derived;
  };
}
