import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['orbit-source', 'node'] } },
  test: {
    include: [
      '{packages,apps}/*/{src/**/test,test}/*.test.ts',
      '{examples,scripts}/test/*.test.ts',
      'examples/lanterns/*.test.ts',
    ],
    // Many of the server's tests wait on a database or a process, so there is work for one more than there are cores.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
