// A line that says what a command is doing. Only a terminal gets it, so a script reads what it always has.

export function clearProgress(): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
}

/** It stays until it is cleared, which must be before anything else is printed. */
export function showProgress(words: string): void {
  clearProgress();
  if (process.stderr.isTTY) process.stderr.write(`${words}…`);
}
