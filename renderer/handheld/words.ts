export const SHEET = { close: 'Close' };
