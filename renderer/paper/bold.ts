/** No typed text can hold this control character. */
export const BOLD_MARK = '\u0001';

/** Marks a message's input, so that `BoldText` picks it out wherever the language puts it. */
export const bold = (input: string): string => BOLD_MARK + input + BOLD_MARK;
