// Fetched only for an element that has `daily`.
export { loadDaily, storyOf } from '@orbit-arcade/patternlight-core';

export const scoreName = 'level';
