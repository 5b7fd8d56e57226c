// A guest's code: the secret on their card, or the one that their phone has agreed with the laptop.

/** No letter here is easily taken for another. Twelve of them are some sixty bits. */
export const CODE_LETTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 12;

/** The code goes after the `#`, so that it is never part of a request. */
export const privateAddress = (address: string, code: string): string => `${address}#${code}`;

export const inFours = (code: string): string => code.replace(/(.{4})(?=.)/g, '$1-');

export const codeAsTyped = (typed: string): string => typed.toUpperCase().replace(/[\s-]/g, '');
