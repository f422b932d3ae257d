export { LocalStore as Shelf, type Best, type StorageError } from './local-store.js';
