export { forgivePresses, settle, whileBusy } from './presses.js';
