// Whether what a row says in a status column keeps its guest off the list.
import { plain } from './cells.ts';
import { means } from './headings.ts';

const YES = /^(yes|y|x|true|1|ja|oui|si|wahr|vrai|waar|vero)\b/;
const NO =
  /^(n|false|0|falsch|faux|falso|onwaar)$|^(no|nope|nein|non|nee|neen)\b(?! (response|reply|answer|rsvp|show|status|problem|repondu|risposto|yet)\b)/;
/** Sounds like bad news, but the guest may well come. */
const STILL_EXPECTED =
  /\b(partial|partially|partly|part|teilweise|partiellement|requested|cant wait|not sure|unsure|maybe|dont know)\b|\b(not|non|no) (refund|cancel)/;

const REASONS = [
  [
    'Refunded',
    /\b(refund(ed)?|charge ?back|(ruck)?erstattet|rembourse|reembolsad|terugbetaald|rimborsat)/,
  ],
  ['Cancelled', /\b(cancel|void|deleted|withdr[ae]w|storn|annul|anulad|geannuleerd|abgemeldet)/],
  [
    'Declined',
    /\b(declin|regret|rejected|abgesagt|absage|abgelehnt|refuse|rechazad|afgemeld|afgezegd|rifiutat)/,
  ],
  ['Transferred', /^transferred( out| away)?$/],
  ['Order not completed', /\b(abandoned|expired|failed)\b/],
  [
    'On the waiting list',
    /\b(wait(ing)? ?list|warteliste|liste dattente|lista de espera|wachtlijst)/,
  ],
  [
    'Not attending',
    /\b(not|cant|cannot|wont|unable|no longer)\b.*\b(attend(ing)?|com(e|ing)|going|make it|be there|join(ing)?)\b/,
  ],
  ['Not attending', /^(sorry|unfortunately|sadly|apologies|unable|absente?|assente|afwezig)\b/],
  [
    'Not attending',
    /\b(nicht (teil|dabei|kommen)|komm(e|t) nicht|ne \w+ pas|no asist|niet aanwezig|komt? niet|non partecip)/,
  ],
] as const;

/** The reason that a cell gives in so many words, whatever its heading. */
export function statedReason(cell: string): string | null {
  const words = plain(cell);
  if (YES.test(words) || STILL_EXPECTED.test(words)) return null;
  return REASONS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

export const isYes = (cell: string): boolean => YES.test(plain(cell)) || /^[✓✔☑✅]/u.test(cell);

const isNo = (cell: string): boolean => {
  const words = plain(cell);
  return (NO.test(words) && !STILL_EXPECTED.test(words)) || /^[✗✘❌]/u.test(cell);
};

/** One of the things that a status column says, good or bad. */
export const isStatus = (cell: string): boolean =>
  isNo(cell) ||
  statedReason(cell) !== null ||
  /^(yes|true|attending|accepted|confirmed|going|paid|checked in|pending|maybe)$/i.test(cell);

/** For a column with this heading, the reason that a cell gives for leaving its guest out. */
export function reasonUnder(heading: string): (cell: string) => string | null {
  if (means(heading, 'cancelled')) {
    const reason = statedReason(heading.replace(/^is/i, '')) ?? 'Cancelled';
    return (cell) => (isYes(cell) ? reason : statedReason(cell));
  }
  // "No" under "Payment status" is a debt, not an absence.
  const noMeansAbsent = means(heading, 'attendance') || !/pa(y|id)|zahl/i.test(heading);
  return (cell) => statedReason(cell) ?? (noMeansAbsent && isNo(cell) ? 'Not attending' : null);
}
