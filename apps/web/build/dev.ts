// `pnpm dev`. It reads every package's source, so nothing has to be built first.
import { createServer } from 'vite';
import { siteConfig } from './site.js';

const server = await createServer({ ...siteConfig, configFile: false });
await server.listen();
server.printUrls();
