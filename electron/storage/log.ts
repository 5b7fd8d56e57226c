export interface Log {
  info(line: string): void;
  warn(line: string, fault?: unknown): void;
  error(line: string, fault?: unknown): void;
}

/** The log may be read in mid-evening, and an error can quote the text that it choked on. */
export const withoutCards = (line: string): string => line.replace(/\b[A2-9TJQK][SHDC]\b/g, '··');

export const faultWords = (error: unknown): string =>
  error instanceof Error ? (error.stack ?? error.message) : String(error);

export const logLine = (line: string, fault?: unknown): string =>
  fault === undefined ? line : `${line}: ${faultWords(fault)}`;
