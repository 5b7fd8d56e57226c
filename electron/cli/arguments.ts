import { Refused } from '../contract/refusal.ts';

export const usage = (form: string): Refused =>
  new Refused('malformed', `Usage: npm run -s cli -- ${form}`);

export function onlyFile([file, ...rest]: readonly string[]): string {
  if (!file || rest.length > 0) throw usage('replay|odds FILE');
  return file;
}
