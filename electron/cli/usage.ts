import { Refused } from '../contract/refusal.ts';

export const usage = (form: string): Refused =>
  new Refused('malformed', `Usage: npm run -s cli -- ${form}`);
