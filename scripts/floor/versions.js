// What MDN's data says that the browsers in floor.json have.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const FLOOR = require('./floor.json');

export const MDN = require('@mdn/browser-compat-data');

function isUpTo(version, floor) {
  return version.replace('≤', '').localeCompare(floor, 'en', { numeric: true }) <= 0;
}

function has(support, floor) {
  return [support]
    .flat()
    .filter(({ prefix, alternative_name: otherName, flags }) => !prefix && !otherName && !flags)
    .some(
      ({ version_added: added, version_removed: removed }) =>
        added && isUpTo(added, floor) && !(removed && isUpTo(removed, floor)),
    );
}

/** The browsers of the floor that lack one of MDN's features, such as `['safari 16.4']`. None lacks one that it does not list. */
export function lacking(feature) {
  const support = feature?.__compat?.support ?? {};
  return Object.entries(FLOOR)
    .filter(([browser, floor]) => support[browser] && !has(support[browser], floor))
    .map((browser) => browser.join(' '));
}
