// `@orbit-arcade/elements/host`: what anyone's game is made with. docs/host.md explains every name.
export { clockText } from '../chrome/controls.js';
export { chromeStyles } from '../chrome/styles/index.js';
export { button } from '../design/button.js';
export type { Content } from '../design/content.js';
export { figure } from '../design/figure.js';
export type { Cue } from '../feedback/cues.js';
export { pop, shake } from '../feedback/motion.js';
export { optionProperties } from '../input/attributes.js';
export { hostGame } from './controller.js';
export type { GameContext } from './game-context.js';
export type { GameDefinition, MoveResultOf } from './game-definition.js';
export { GameElement } from './game-element.js';
export { gameTexts } from './game-texts.js';
export { register } from './register.js';
