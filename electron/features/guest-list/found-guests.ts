import type { FoundGuests, Standing } from '../../contract/guests/standings.ts';
import type { QuestionOf } from '../../contract/requests.ts';
import type { Answerer } from '../../core/feature.ts';
import { isOverdrawn, type Guest } from '../../core/guests/guest.ts';
import type { Role } from '../../core/permissions.ts';
import { everyoneInOrder, standingOf, type Listed } from '../prizes/index.ts';
import { seatsAt, seatsElsewhere } from '../table/index.ts';
import { CLOSENESS, search, searchSpellingsOf, type Match } from './search.ts';

type Place = QuestionOf<'guests'>['at'];

/** The `closest` guests match the search equally well. Of them, the `waiting` are not yet seated, or not yet in. */
function meaningOfEnter(
  closeness: number,
  closest: readonly Guest[],
  waiting: readonly Guest[],
  at: Place,
): FoundGuests['enter'] {
  if (closeness === CLOSENESS.number) return 'first';
  // A walk-in called Ann must not be given Joanna's chips, nor Sam a second box of Samantha's.
  const isLoose = closeness > CLOSENESS.unnamed && closeness < CLOSENESS.nearMiss;
  if (at === 'table' && closeness > CLOSENESS.name && (isLoose || !waiting[0])) return 'new';
  const [first, second] = waiting[0] || at === 'table' ? waiting : closest;
  if (!first || second || closeness >= (at ? CLOSENESS.withinName : CLOSENESS.nearMiss))
    return 'ask';
  return 'first';
}

function likeliestFirst(
  matches: readonly Match<Listed>[],
  isDone: (guest: Guest) => boolean,
  at: Place,
): Pick<FoundGuests, 'enter'> & { found: Listed[] } {
  const doneLast = ({ found }: Match<Listed>): number => Number(isDone(found.entrant));
  const sorted = matches.toSorted((a, b) => a.closeness - b.closeness || doneLast(a) - doneLast(b));
  const found = sorted.map((match) => match.found);
  const [best, ...rest] = sorted;
  if (!best) return { found, enter: 'new' };

  const { closeness } = best;
  const closest = sorted
    .filter((match) => match.closeness === closeness)
    .map((match) => match.found.entrant);
  const waiting = closest.filter((guest) => !isDone(guest));
  const enter = meaningOfEnter(closeness, closest, waiting, at);
  const { bare } = searchSpellingsOf(best.found.entrant);
  const hasNamesake = rest.some((match) => searchSpellingsOf(match.found.entrant).bare === bare);
  const isUnsure = enter === 'first' && closeness !== CLOSENESS.number && hasNamesake;
  return { found, enter: isUnsure ? 'ask' : enter };
}

const NO_ACCOUNT = {
  rank: null,
  overdrawn: false,
  startingChips: 0,
  topUps: 0,
  adjustments: 0,
  blackjackNet: 0,
  rouletteNet: 0,
  chipsIn: 0,
  chipsOut: 0,
  netGain: 0,
  handsPlayed: null,
};

/** A door is told nothing of a guest's chips, and a croupier only how many they hold. */
function standingFor(role: Role | undefined, standing: Standing): Standing {
  if (role === 'door') return { ...standing, ...NO_ACCOUNT, finalChips: 0 };
  return role === 'croupier' ? { ...standing, ...NO_ACCOUNT } : standing;
}

export const findGuests: Answerer<'guests'> = (evening, question, { history, sender }) => {
  const { text, limit, at, except } = question;
  const { guests, prizes } = evening;
  const elsewhere = seatsElsewhere(evening);
  const everyone = guests.all();
  const isDone = ({ id, presence }: Guest): boolean =>
    at === 'table'
      ? seatsAt(evening.table).some(({ guest }) => guests.idOf(guest) === id)
      : at === 'door' && presence !== 'expected';
  // The overdrawn come first, since the host has something to do about them.
  const inOrder = everyoneInOrder(everyone, prizes.plan.rankBy).sort((a, b) =>
    sender?.role === 'door'
      ? a.entrant.number - b.entrant.number
      : Number(isOverdrawn(b.entrant)) - Number(isOverdrawn(a.entrant)),
  );
  const others = inOrder.filter(({ entrant }) => entrant.id !== except);
  const { found, enter } = text.trim()
    ? likeliestFirst(search(others, text), isDone, at)
    : { found: inOrder, enter: 'ask' as const };
  return {
    guests: found.slice(0, limit).map((listed) => ({
      ...standingFor(sender?.role, standingOf(listed, history.handsPlayed(listed.entrant.id))),
      ...(elsewhere.has(listed.entrant.id) && { elsewhere: elsewhere.get(listed.entrant.id) }),
    })),
    matching: found.length,
    total: everyone.length,
    here: everyone.filter(({ presence }) => presence !== 'expected').length,
    overdrawn: sender?.role === 'door' ? 0 : everyone.filter(isOverdrawn).length,
    enter,
  };
};
