import { beginVisit } from './start-page.js';

beginVisit();
