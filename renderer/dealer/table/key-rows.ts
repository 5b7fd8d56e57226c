export type KeyRows = readonly (readonly [keys: string, does: string])[];

export const UNDO_KEY = `${navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl'}+Z`;
