/** Written by build/elements.ts from the list of games. */
declare module 'virtual:elements' {
  const loaders: Record<string, () => Promise<unknown>>;
  export default loaders;
}

declare module 'sweetalert2/dist/sweetalert2.esm.js' {
  export { default } from 'sweetalert2';
}
