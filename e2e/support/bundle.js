import { build } from 'vite';
import { ROOT } from './servers.js';

/** All the code that importing a built package brings, minified. */
export async function bundleOf(name) {
  const rolldownOptions = {
    input: `${ROOT}/packages/${name}/dist/index.js`,
    preserveEntrySignatures: 'strict',
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions },
  });
  return output.map(({ code }) => code).join('\n');
}
