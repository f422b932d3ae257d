export { formatMessage, isMessage, sentences, type Message, type Values } from './format.js';
export { loadTranslation, type Translation, type Translations } from './translations.js';
