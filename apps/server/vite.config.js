import { defineConfig } from 'vite';

// One bundle, so that the root package can ship it without the workspace. Only the database drivers stay outside.
export default defineConfig({
  ssr: {
    noExternal: true,
    external: ['libsql', 'pg'],
    resolve: { conditions: ['orbit-source', 'node', 'module'] },
  },
  build: { ssr: 'src/cli.ts', target: 'node20', license: { fileName: 'licences.txt' } },
});
