export { conformance, type Sampler } from './conformance.js';
export { createTestClock, type TestClock } from './test-clock.js';
