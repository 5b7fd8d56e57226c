// What goes on each printed paper. `renderer/paper/` lays it out.
import type { BookPaper, GuestCards, RaffleSlips } from '../contract/exports/papers.ts';
import { counted, figure } from '../contract/figures.ts';
import { MOST_PRINTED_SLIPS } from '../contract/limits.ts';
import { Refused } from '../contract/refusal.ts';
import type { Books } from '../core/books.ts';
import type { Evening } from '../core/evening.ts';
import { cardsHaveCodes, codeOf } from '../features/crowd/crowd.ts';
import { drumFor, ticketsIn } from '../features/prizes/raffle.ts';
import { clientReport, treasurerReport } from './reports.ts';

const letterhead = ({
  settings,
  show,
}: Evening): Pick<BookPaper, 'language' | 'title' | 'logo'> => ({
  language: settings.language,
  title: settings.title,
  logo: show.logo,
});

function guestCards({ evening }: Books): GuestCards {
  const hasCodes = cardsHaveCodes(evening);
  const guests = evening.guests.all().map(({ id, number, name, team }) => {
    const code = hasCodes ? codeOf(evening, id) : null;
    return { number, name, team, code };
  });
  if (guests.length === 0)
    throw new Refused('not-found', 'There are no guests to print cards for.');
  guests.sort((a, b) => a.number - b.number);
  return {
    kind: 'cards',
    ...letterhead(evening),
    guests,
    address: null,
    isForPhones: evening.crowd.mode !== 'off',
  };
}

function raffleSlips({ evening }: Books): RaffleSlips {
  const drum = drumFor(evening, null);
  if (drum.length === 0) throw new Refused('not-found', 'Nobody has a ticket yet.');
  if (ticketsIn(drum) > MOST_PRINTED_SLIPS) {
    throw new Refused(
      'over-the-limit',
      `That is ${counted(ticketsIn(drum), 'slip')}, and ${figure(MOST_PRINTED_SLIPS)} can be printed. Ask more chips for a ticket, or set a cap.`,
    );
  }
  const guests = drum.map(({ guest: { number, name }, tickets }) => ({ number, name, tickets }));
  return { kind: 'slips', ...letterhead(evening), guests };
}

const PAPERS = {
  report: clientReport,
  treasurer: treasurerReport,
  cards: guestCards,
  slips: raffleSlips,
};

export const paperOf = (kind: BookPaper['kind'], books: Books, now: number): BookPaper =>
  PAPERS[kind](books, now);
