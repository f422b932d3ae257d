// Runs before a page's own scripts. It keeps to what very old browsers have, since it is they that need it.
import { isTooOld, TOO_OLD } from '@orbit-arcade/elements/browser';

if (isTooOld()) {
  // A script that has been moved to another document is not run.
  const elsewhere = document.implementation.createHTMLDocument('');
  document.querySelectorAll('script[type=module]').forEach((script) => elsewhere.adoptNode(script));

  const sentence = document.createElement('p');
  sentence.className = 'error-page';
  sentence.setAttribute('role', 'alert');
  sentence.textContent = TOO_OLD;
  document.documentElement.lang = 'en';
  document.documentElement.removeAttribute('style');
  document.body.textContent = '';
  document.body.appendChild(sentence);
}
