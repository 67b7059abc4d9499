// An identity that only a secret opens, so that the database holds neither a token nor the secret.
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { CarriedIdentity } from '../../shared/api/identity.js';

const CIPHER = 'aes-256-gcm';
const TAG_BYTES = 16;

export const SECRET_BYTES = 24;

export function newSecret(): string {
  return randomBytes(SECRET_BYTES).toString('base64url');
}

/** Each purpose gives an unrelated value. */
function derive(secret: string, purpose: string, bytes: number): Buffer {
  return Buffer.from(hkdfSync('sha256', secret, '', purpose, bytes));
}

/** What a sealed identity is found by. */
export function hashOf(secret: string): string {
  return derive(secret, 'hash', 32).toString('base64url');
}

/** A secret may seal only one identity, as its nonce is always the same. */
export function seal(secret: string, identity: CarriedIdentity): string {
  const cipher = createCipheriv(CIPHER, derive(secret, 'key', 32), derive(secret, 'nonce', 12));
  const parts = [cipher.update(JSON.stringify(identity)), cipher.final(), cipher.getAuthTag()];
  return Buffer.concat(parts).toString('base64url');
}

export function unseal(secret: string, text: string): CarriedIdentity {
  const sealed = Buffer.from(text, 'base64url');
  const decipher = createDecipheriv(CIPHER, derive(secret, 'key', 32), derive(secret, 'nonce', 12));
  decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
  const opened = Buffer.concat([decipher.update(sealed.subarray(0, -TAG_BYTES)), decipher.final()]);
  return JSON.parse(opened.toString()) as CarriedIdentity;
}
