import { build, createLogger, mergeConfig, type InlineConfig, type Rolldown } from 'vite';

/** Size and speed are the benchmarks' to judge. */
const QUIET = {
  configFile: false,
  logLevel: 'warn',
  build: { chunkSizeWarningLimit: Infinity, rolldownOptions: { checks: { bundlerTimings: false } } },
} satisfies InlineConfig;

/** Runs Vite, and fails on a warning, since it only warns of such faults as a font that is not where a style sheet says. */
export async function bundle(config: InlineConfig): Promise<Rolldown.RolldownOutput['output']> {
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const customLogger = { ...createLogger('warn'), warn, warnOnce: warn };
  const built = await build(mergeConfig(config, { ...QUIET, customLogger }));
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  return (built as Rolldown.RolldownOutput).output;
}
