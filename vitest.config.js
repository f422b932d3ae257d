import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['orbit-source', 'node'] } },
  test: {
    include: ['{packages,apps}/*/{src/**/test,test}/*.test.ts', '{examples,scripts}/test/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
