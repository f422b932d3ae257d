import { openLearnPage } from '../features/learn/learn-page.js';
import { showLinked } from '../ui/linked-page.js';
import { startPage } from './start-page.js';

void startPage(() => showLinked(openLearnPage));
