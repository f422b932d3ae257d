import { createHash, createHmac, randomBytes } from 'node:crypto';

/** Crockford's base 32 has no I, L, O or U, so a key can be read aloud and typed as a recovery code. */
const KEY_SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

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
