// Fetched only for an element that has `daily`.
export { loadDaily, storyOf } from '@orbit-arcade/spaceman-core';
