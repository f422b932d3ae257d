export { Shelf, type Best, type ShelfTrouble } from './shelf.js';
