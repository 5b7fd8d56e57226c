// A message's input is marked, so that it is set in bold wherever a language puts it.
const MARK = '\u0001';

export const bold = (input: string): string => MARK + input + MARK;

/** Every second run is a marked one. */
export const runsOf = (words: string): string[] => words.split(MARK);
