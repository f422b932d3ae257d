// A server that imports this first runs ahead by the milliseconds in the file at CLOCK_FILE.
import { readFileSync } from 'node:fs';

const { now } = Date;
Date.now = () => now() + Number(readFileSync(process.env.CLOCK_FILE, 'utf8'));
