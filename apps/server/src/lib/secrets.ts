import { createHash, createHmac, randomBytes, randomInt } from 'node:crypto';

/** Crockford's base 32 has no I, L, O or U, so a key can be read aloud and typed as a recovery code. */
const KEY_SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** With no vowels a code spells nothing, and none of these is easily taken for another. */
const CODE_SIGNS = 'BCDFGHJKMNPRSTVWXZ3479';

/** A code for children to type. Each sign makes it 22 times as hard to guess. */
export function randomCode(length: number): string {
  return Array.from({ length }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('');
}

/** One of 26 million million. Whoever has it is that pupil. */
export function newCard(): string {
  return randomCode(10);
}

/** A class's code or a card as it is stored, however it was typed. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, '');
}

/** 96 random bits, in a form that no command line takes for a flag. */
export function newId(): string {
  return randomBytes(12).toString('hex');
}

/** 120 random bits. */
export function newKey(): string {
  return Array.from(randomBytes(24), (byte) => KEY_SIGNS[byte % 32]).join('');
}

/** Keys are random and long, so a fast hash protects them as well as a slow one would. */
export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** An id that only a holder of the secret can make from these parts. The first part says what it is for. */
export function sign(secret: string, ...parts: string[]): string {
  return createHmac('sha256', secret).update(JSON.stringify(parts)).digest('hex').slice(0, 24);
}
