// For `pnpm dev`. The build is in build/index.ts.
export { siteConfig as default } from './build/site.ts';
