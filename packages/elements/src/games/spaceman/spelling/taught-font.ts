/** The file of a face whose a and g have the shapes that children are taught to write. */
export function taughtFont(): URL {
  return new URL('../../../../fonts/andika-latin-700-normal.woff2', import.meta.url);
}
