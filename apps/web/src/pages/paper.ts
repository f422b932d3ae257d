import { openPaperPage } from '../features/paper/paper-page.js';
import { showLinked } from '../ui/linked-page.js';
import { startPage } from './start-page.js';
import '../features/paper/paper.css';

void startPage(() => showLinked(openPaperPage));
