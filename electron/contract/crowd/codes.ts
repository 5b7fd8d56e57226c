// A guest's code: the secret on their card, or the one that their phone has agreed with the laptop.
import type { WiFi } from './views.ts';

/** No letter here is easily taken for another. Twelve of them are some sixty bits. */
export const CODE_LETTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 12;

/** The code goes after the `#`, so that it is never part of a request. */
export const privateAddress = (address: string, code: string): string => `${address}#${code}`;

export const inFours = (code: string): string => code.replace(/(.{4})(?=.)/g, '$1-');

export const codeAsTyped = (typed: string): string => typed.toUpperCase().replace(/[\s-]/g, '');

const escapeField = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&');

/** A phone's camera joins the Wi-Fi from a QR code of this text. */
export const wiFiCodeFor = ({ network, password }: WiFi): string =>
  `WIFI:S:${escapeField(network)};${password ? `T:WPA;P:${escapeField(password)}` : 'T:nopass'};;`;
