/** Names that fold alike are the same name. Accents count, since they alone tell some names apart. */
export function foldName(name: string): string {
  // Upper case first makes ß and ss alike. Turkish İ leaves a dot behind.
  return name.normalize('NFKC').toUpperCase().toLowerCase().replaceAll('i\u0307', 'i').replace(/[‘’]/g, "'");
}
