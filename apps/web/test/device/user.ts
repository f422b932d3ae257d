// The person at a tab, who reads its page and uses its controls by their names.
import { findAll, nameOf, textOf } from './reading.js';
import { Tab } from './tab.js';

const BUTTONS = 'button, a[href], summary';
const PRESSABLE = `${BUTTONS}, input[type=checkbox], input[type=radio]`;
const FIELDS = 'input, textarea, select';

const isCalled = (name) => (control) => name.test?.(nameOf(control)) ?? name === nameOf(control);

export class User extends Tab {
  get text() {
    return textOf(this.window.document.body);
  }

  /** The names of the buttons and links that can be pressed. */
  get controls() {
    return findAll(this.#top, BUTTONS).map(nameOf);
  }

  all(selector) {
    return findAll(this.window.document.body, selector);
  }

  texts(selector) {
    return this.all(selector).map(textOf);
  }

  names(selector) {
    return this.all(selector).map(nameOf);
  }

  /** Whether a control or a field with this name is on show. */
  has(name) {
    return findAll(this.#top, `${BUTTONS}, ${FIELDS}`).some(isCalled(name));
  }

  /** The last control with this name, since a window's controls come after those that it covers. */
  find(name, selector = PRESSABLE, within = this.#top) {
    const controls = findAll(within, selector);
    const found = controls.findLast(isCalled(name));
    if (!found || found.disabled) throw new Error(`No "${name}" among: ${controls.map(nameOf).join(' | ')}`);
    return found;
  }

  /** Presses a control, given it or its name, with a mouse. */
  async press(name) {
    const control = name.nodeType ? name : this.find(name);
    if (control.localName === 'a') return this.goto(control.getAttribute('href'));
    this.click(control);
    await this.device.settle();
  }

  /** A press, with no wait for what follows. */
  click(control, count = 1) {
    const click = { bubbles: true, composed: true, cancelable: true, detail: count };
    control.dispatchEvent(new this.window.MouseEvent('click', click));
  }

  async pressTwice(name) {
    const control = this.find(name);
    for (const count of [1, 2]) {
      this.click(control, count);
      await this.device.settle();
    }
  }

  field(label) {
    return this.find(label, FIELDS);
  }

  async fill(label, value) {
    const field = Object.assign(this.field(label), { value });
    for (const type of ['input', 'change'])
      field.dispatchEvent(new this.window.Event(type, { bubbles: true }));
    await this.device.settle();
  }

  /** Picks from a menu. */
  pick(label, text) {
    const option = [...this.field(label).options].find((each) => textOf(each) === text);
    if (!option) throw new Error(`"${label}" does not offer "${text}".`);
    return this.fill(label, option.value);
  }

  picked(label) {
    // happy-dom loses track of `selected` when options arrive together, so this goes by the attribute.
    return textOf(this.field(label).querySelector('option[selected]'));
  }

  /** Gives a `File` to a field that asks for one. */
  async pickFile(label, file) {
    const watched = (blob) => ({
      name: file.name,
      size: blob.size,
      text: () => this.device.track(blob.text()),
      arrayBuffer: () => this.device.track(blob.arrayBuffer()),
      slice: (...range) => watched(blob.slice(...range)),
    });
    const field = this.field(label);
    Object.defineProperty(field, 'files', { value: [watched(file)], configurable: true });
    field.dispatchEvent(new this.window.Event('change', { bubbles: true }));
    await this.device.settle();
  }

  choose(group, label) {
    const legend = this.find(group, 'legend');
    return this.press(this.find(label, 'input', legend.parentElement));
  }

  /** Only a modal window's controls can be reached while it is open. */
  get #top() {
    const { body } = this.window.document;
    return [...body.querySelectorAll('dialog[open]')].at(-1) ?? body;
  }
}
