// Compares each package's public types, and the server's routes, with their reports in api/. `--update` rewrites those.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import openApiTypes, { astToString } from 'openapi-typescript';
import { tsImport } from 'tsx/esm/api';

const isUpdate = process.argv.includes('--update');
const SCRATCH = resolve('node_modules/.cache/api');
const changed = [];

function compare(name, text) {
  const file = `api/${name}`;
  if (isUpdate) writeFileSync(file, text);
  else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) changed.push(file);
}

function configOf(folder, types, reportFileName) {
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    types: [],
    target: 'es2022',
    module: 'nodenext',
  };
  const silent = { default: { logLevel: 'none' } };
  const configObject = {
    projectFolder: folder,
    mainEntryPointFilePath: types,
    newlineKind: 'lf',
    compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
    apiReport: {
      enabled: true,
      includeForgottenExports: true,
      reportFileName,
      reportFolder: SCRATCH,
      reportTempFolder: `${SCRATCH}/new`,
    },
    messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
  };
  return ExtractorConfig.prepare({ configObject, packageJsonFullPath: `${folder}/package.json` });
}

mkdirSync(SCRATCH, { recursive: true });
for (const name of readdirSync('packages')) {
  const folder = resolve('packages', name);
  const { exports } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const configs = Object.entries(exports).map(([path, { types }]) =>
    configOf(folder, resolve(folder, types), name + path.slice(1).replaceAll('/', '-')),
  );
  const compilerState = CompilerState.create(configs[0], {
    additionalEntryPoints: configs.map((config) => config.mainEntryPointFilePath),
  });
  for (const config of configs) {
    const { errorCount } = Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback: (message) => (message.handled = message.logLevel !== 'error'),
    });
    if (errorCount > 0) process.exit(1);
    const { fileName } = config.reportConfigs[0];
    compare(fileName, readFileSync(`${SCRATCH}/${fileName}`, 'utf8').replace(/^ *\/\/.*\n/gm, ''));
  }
}
const { ROUTES } = await tsImport('../apps/server/src/routes/index.ts', import.meta.url);
const { openApiOf } = await tsImport('../apps/server/src/http/openapi.ts', import.meta.url);
const openApi = `${JSON.stringify(openApiOf(ROUTES), null, 2)}\n`;
compare('openapi.json', openApi);
const types = await openApiTypes(openApi, { immutable: true, defaultNonNullable: false });
compare(
  'openapi.d.ts',
  `// Made from openapi.json by \`pnpm api --update\`. The site's client is typed from it.\n${astToString(types)}`,
);
compare('custom-elements.json', readFileSync('packages/elements/dist/custom-elements.json', 'utf8'));

if (changed.length > 0) {
  console.error(
    `The public interface differs from ${changed.join(', ')}.\nIf that is meant, and breaks nobody, run \`pnpm api --update\` and commit the result.`,
  );
  process.exit(1);
}
