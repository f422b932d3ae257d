import { beginVisit } from '../visit.js';

beginVisit();
