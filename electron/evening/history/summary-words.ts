import { counted, figure, signed } from '../../contract/figures.ts';
import { teamWords } from '../../contract/guests/team-words.ts';
import { decisionsWords } from '../../contract/laptops/decisions.ts';
import { laptopName, tableName } from '../../contract/laptops/views.ts';
import { money } from '../../contract/money.ts';
import type { PrizePlan } from '../../contract/prizes/plan.ts';
import { AWARD_NAMES, featWords, PLACE_NAMES } from '../../contract/prizes/views.ts';
import { cardWords } from '../../contract/table/card-words.ts';
import type { Evening } from '../evening.ts';
import type { Guest } from '../guests/guest.ts';
import {
  donationWords,
  donorCorrectionWords,
  paymentWords,
  reversalWords,
  wayCorrectionWords,
} from './donation-words.ts';
import { settingsChanges } from './settings-words.ts';
import type { StoredSummary, Summary, SummaryOf } from './summary.ts';

interface Names {
  /** As they are called now. A file's summary may name a guest whom the file does not have. */
  guest(id: string): Pick<Guest, 'name' | 'number'>;
  /** With whatever tells them from a namesake. */
  distinctName(id: string): string;
  /** A duplicate's own name and number, rather than those of the guest who was kept. */
  row(id: string): Pick<Guest, 'name' | 'number'>;
  readonly title: string;
}

const UNKNOWN = { name: 'A guest', number: 0 };
const NAMED = 3;

const numbered = ({ name, number }: Pick<Guest, 'name' | 'number'>): string =>
  `${name} (guest ${number})`;

function listed(items: readonly string[]): string {
  const more = items.length > NAMED ? [`${items.length - NAMED} more`] : [];
  return new Intl.ListFormat('en-GB').format([...items.slice(0, NAMED), ...more]);
}

function cashierWords(entry: SummaryOf<'cashier'>, name: string): string {
  const { amount, replaced } = entry;
  const instead = replaced === undefined ? '' : `, in place of a count of ${figure(replaced)}`;
  const chips = counted(amount, 'chip');
  return {
    'top-up': `${name} was topped up by ${figure(amount)}`,
    'take-back-top-up': `${figure(amount)} of ${name}’s top-ups was taken back`,
    adjust: `${name}’s chips were adjusted by ${signed(entry.way === 'give' ? amount : -amount)}: ${entry.reason}`,
    'put-right': `${name}’s winnings were put right by ${signed(entry.way === 'give' ? amount : -amount)}: ${entry.reason}`,
    'chips-out': `${name} took ${chips} out`,
    'chips-in': `${name} brought ${chips} in`,
    'final-count': `${name}’s final count was ${chips}${instead}`,
    'cash-out': `${name} cashed out, handing in ${chips}${instead}`,
  }[entry.type];
}

/** A sentence a line. */
function mergeWords(merge: SummaryOf<'merge-table'>, { guest }: Names): string {
  const {
    table,
    finishedTwice = [],
    countedTwice = [],
    namesakes = [],
    decisions = 0,
    renumbered,
    overdrawn,
  } = merge;
  const pairs = namesakes.map(
    ([ours, theirs]) =>
      `${guest(ours).name} (guests ${guest(ours).number} and ${guest(theirs).number})`,
  );
  return [
    `${tableName(table)} was merged, adding ${listed([counted(merge.rounds, 'round'), counted(merge.guests, 'guest'), ...(merge.donations ? [counted(merge.donations, 'donation')] : [])])}`,
    merge.twoHistories &&
      `${tableName(table)} has been restored from a backup, or run on two laptops: what was played before and after both counts`,
    merge.hasPrizes &&
      'That file has prizes or a final’s result from an older version. Those are not merged: History lists them, for you to give again',
    finishedTwice.length > 0 &&
      `Finished twice, and counted once: ${listed(finishedTwice.map((round) => `Round ${round}`))}`,
    merge.paidAlready &&
      'The round on this table was finished once already, and has been paid. Void it here to let that stand',
    countedTwice.length > 0 &&
      `Final count entered on two laptops, and counted once: ${listed(countedTwice.map((id) => guest(id).name))}`,
    pairs.length > 0 &&
      `Added on both laptops: ${listed(pairs)}. If that is one person, merge the two under Guests, Edit`,
    decisions > 0 && decisionsWords(decisions),
    renumbered.length > 0 &&
      `Some guests’ numbers were taken, so they have new ones: ${listed(renumbered.map((id) => `${guest(id).name} is now ${guest(id).number}`))}`,
    overdrawn > 0 && `${counted(overdrawn, 'guest')} spent the same chips twice: see Guests`,
  ]
    .filter(Boolean)
    .join('.\n');
}

function planWords({ rankBy, teamsBy, raffle }: PrizePlan): string {
  const tickets = raffle
    ? `${raffle.chipsPerTicket ? `a raffle ticket for ${raffle.chipsPerTicket} chips, rounding ${raffle.rounding}` : 'no raffle tickets for chips'}, ${raffle.free} free, ${raffle.cap ? `at most ${raffle.cap}` : 'no cap'}${raffle.oneEach ? ', one prize each' : ''}`
    : 'no raffle';
  return `guests by ${rankBy === 'gain' ? 'net gain' : 'final chips'}, teams by ${teamsBy}, ${tickets}`;
}

type Choice = Pick<SummaryOf<'choose'>, 'subject' | 'value'>;

export const SUBJECT_WORDS: Record<Choice['subject'], string> = {
  cashier: 'final count',
  name: 'name',
  team: 'team',
  projectorName: 'name on the projector',
  role: 'part in the prizes',
  doorNote: 'note for the door',
};

export function choiceWords({ subject, value }: Choice): string {
  if (typeof value === 'number') return counted(value, 'chip');
  if (subject === 'role') return value ? 'Staff' : 'A guest';
  if (subject === 'doorNote') return value ?? 'No note';
  if (value === '') return 'Only their number';
  return value ?? (subject === 'team' ? 'No team' : 'Their name');
}

const DECIDED_WORDS: Record<SummaryOf<'decision'>['about'], string> = {
  'set-up': 'a setting that two laptops had changed',
  money: 'money that two laptops had recorded differently',
  prize: 'a prize that two laptops had dealt with differently',
  round: 'a round that two laptops had paid differently',
  namesakes: 'whether guests who were added at two laptops are the same people',
  records: 'to leave out what another laptop had brought',
};

const LAPTOP_WORDS = {
  joined: ' joined',
  removed: ' is no longer one of the laptops',
  'signed-off': ' signed off',
  reclaimed: '’s guests were reclaimed',
  hub: ' took over as the hub',
};

const donorName = (
  { donor, sponsor }: SummaryOf<'correct-donor'>['right'],
  names: Names,
): string => (donor ? names.distinctName(donor) : (sponsor ?? 'Somebody'));

/** `name` is the guest's whom it is about, and `at` is their box and that name. */
type Wording<Kind extends Summary['kind']> = (
  summary: SummaryOf<Kind>,
  names: Names & { name: string; at: string },
) => string;

const WORDS: { [Kind in Summary['kind']]: Wording<Kind> } = {
  seat: ({ seats }, { distinctName }) =>
    seats.map((seat) => `Box ${seat.box}: ${distinctName(seat.guest)} sat down`).join('. '),
  'move-seat': ({ to }, { at }) => `${at} moved to box ${to}`,
  unseat: (_, { at }) => `${at} left`,
  bet: ({ amount }, { at }) =>
    amount > 0 ? `${at} bet ${figure(amount)}` : `${at}’s bet was cleared`,
  back: ({ amount }, { at }) =>
    amount > 0 ? `${at} bet ${figure(amount)} behind` : `${at}’s bet behind was cleared`,
  'same-bets': () => 'Same bets',
  'clear-bets': () => 'All bets cleared',
  'clear-cards': () => 'Cards cleared',
  deal: ({ round }) => `Round ${round} dealt`,
  card: ({ box, card }) => `${box ? `Box ${box}` : 'Dealer'}: the ${cardWords(card)}`,
  peek: ({ blackjack }) => `The dealer saw ${blackjack ? 'a' : 'no'} blackjack`,
  insure: ({ amount }, { at }) => `${at} insured for ${figure(amount)}`,
  'decline-insurance': (_, { at }) => `${at} took no insurance`,
  'even-money': (_, { at }) => `${at} took even money`,
  'close-insurance': () => 'No more insurance',
  hit: ({ total }, { at }) => `${at} hit on ${total}`,
  stand: ({ total }, { at }) => `${at} stood on ${total}`,
  double: ({ amount }, { at }) => `${at} doubled for ${figure(amount)}`,
  split: (_, { at }) => `${at} split`,
  surrender: (_, { at }) => `${at} surrendered`,
  'void-round': ({ round }) => `Round ${round} voided`,
  'ran-out': ({ round }) => `The cards ran out, so round ${round} is void`,
  undo: ({ of }, names) => `Undone: ${wordsWith(names, of)}`,
  burn: () => 'A card was burnt',

  open: (_, { title }) => `${title} was opened`,
  close: (_, { title }) => `${title} was closed`,
  settings: ({ before, after }) => settingsChanges(before, after),
  restore: () => 'A backup was restored: whatever was played after it was made is not here',
  'take-over': () => 'The evening was taken over from its file',
  'caught-up': () => 'A restored laptop caught up with the others, and cleared its felt',
  'clear-trial': () => 'The trial run was cleared',
  'resume-final': ({ played }) =>
    `The final carried on at the hub, after ${counted(played, 'hand')}`,
  decision: ({ about }) =>
    `The host decided ${about === 'namesakes' || about === 'records' ? '' : 'on '}${DECIDED_WORDS[about]}`,
  laptop: (laptop) => laptopName(laptop) + LAPTOP_WORDS[laptop.what],
  'open-table': ({ table }, { title }) => `${title} was opened as ${tableName(table)}`,
  'merge-table': mergeWords,
  choose: (choice, { name }) =>
    `The host settled ${name}’s ${SUBJECT_WORDS[choice.subject]}` +
    (choice.subject === 'doorNote' ? '' : `: ${choiceWords(choice)}`),
  recount: ({ of }, { name }) =>
    `${name}’s ${of === 'top-up' ? 'top-up had been taken back' : 'final count had been added'} twice, and now counts once`,

  import: ({ guests, changed, removed }) =>
    `A list was imported, ${listed([
      `adding ${counted(guests, 'guest')}`,
      ...(changed > 0 ? [`making ${counted(changed, 'change')}`] : []),
      ...(removed > 0 ? [`removing ${figure(removed)}`] : []),
    ])}`,
  'take-back-import': ({ staying }) =>
    `An import was taken back${staying > 0 ? `, but for ${counted(staying, 'guest')} who had arrived` : ''}`,
  'remove-guests': ({ others }, { name }) =>
    `${name} ${others > 0 ? `and ${counted(others, 'other guest')} were` : 'was'} removed from the list`,
  'edit-guest': (_, { name }) => `${name}’s details were changed`,
  'replace-code': (_, { name }) => `${name}’s code for their phone was replaced`,
  rename: ({ from, to }) => `${from} was renamed ${to}`,
  'rename-team': ({ team, name }) => `${teamWords(team)} was renamed ${teamWords(name)}`,
  'mark-guest': ({ here }, { name }) => `${name} was marked as ${here ? 'here' : 'not here'}`,
  'merge-guests': ({ guest, duplicate }, { row }) =>
    `${numbered(row(duplicate))} was merged into ${numbered(row(guest))}, and the second starting chips given back`,
  cashier: (entry, { name }) => cashierWords(entry, name),
  reverse: ({ of }, names) => `Reversed: ${wordsWith(names, of)}`,

  donation: (donation, { name }) => donationWords(donation, name),
  'pay-pledge': (pledge, { name }) => paymentWords(pledge, name),
  'correct-way': (correction, { name }) => wayCorrectionWords(correction, name),
  'correct-donor': (correction, names) =>
    donorCorrectionWords(correction, names.name, donorName(correction.right, names)),
  'reverse-donation': (reversal, { name }) => reversalWords(reversal, name),
  'opening-amount': ({ amount, currency }) =>
    `The opening amount was set to ${money(amount, currency)}`,
  'count-cash': ({ laptop, amount, currency }) =>
    `Laptop ${laptop}’s cash was counted: ${money(amount, currency)}`,

  'start-final': ({ hands, chips, guests, lots }, { distinctName }) =>
    `A final table of ${counted(hands, 'hand')} began, with ${counted(chips, 'chip')} each for ${guests.map(distinctName).join(', ')}${lots > 0 ? `. Lots were drawn among ${counted(lots, 'guest')} for the last boxes` : ''}`,
  'end-final': ({ guests }, { distinctName }) =>
    `The final table was won by ${guests.map(distinctName).join(' and ')}`,
  'abandon-final': () => 'The final table was abandoned',
  'drop-final': () => 'The final table’s result was set aside',
  plan: ({ plan }) => `Prizes were planned: ${planWords(plan)}`,
  'open-podium': ({ of }) => `The ${of}’ podium was opened`,
  'withdraw-podium': ({ of }) => `The ${of}’ podium was withdrawn`,
  'reveal-place'({ of, place, winners }, { distinctName }) {
    const names = winners.map((winner) =>
      of === 'guests' ? distinctName(winner) : teamWords(winner),
    );
    const who = names.length > NAMED ? `${names.length} ${of}` : names.join(' and ');
    return `${PLACE_NAMES[place - 1]} place went to ${who}`;
  },
  award: ({ award, amount }) => `${AWARD_NAMES[award]} was awarded: ${featWords(award, amount)}`,
  'withdraw-award': ({ award }) => `${AWARD_NAMES[award]} was withdrawn`,
  draw: ({ guest, prize, paper, tickets, inDrum }, names) =>
    `${numbered(names.guest(guest))} was drawn ${paper ? 'from the paper drum ' : ''}for ${prize}, holding ${figure(tickets)} of ${counted(inDrum, 'ticket')}`,
  absent: ({ prize }, { name }) => `${name} was not there to claim ${prize}`,
  present: ({ prize }, { name }) => `${name} came back, and claimed ${prize}`,
  'take-back-draw': ({ prize }, { name }) => `The draw of ${name} for ${prize} was taken back`,
};

function wordsWith(names: Names, summary: StoredSummary): string {
  if (typeof summary === 'string') return summary;
  const name =
    'guest' in summary
      ? names.distinctName(summary.guest)
      : 'donor' in summary
        ? donorName(summary, names)
        : '';
  const at = 'box' in summary ? `Box ${summary.box}: ${name}` : '';
  return (WORDS[summary.kind] as Wording<Summary['kind']>)(summary, { ...names, name, at });
}

export function summaryWords(
  summary: StoredSummary,
  { guests, settings }: Pick<Evening, 'guests' | 'settings'>,
): string {
  const row = (id: string): Pick<Guest, 'name' | 'number'> => guests.row(id) ?? UNKNOWN;
  const guest = (id: string): Pick<Guest, 'name' | 'number'> => row(guests.idOf(id));
  const distinctName = (id: string): string =>
    guests.row(id) ? guests.distinctName(guests.get(id)) : UNKNOWN.name;
  return wordsWith({ row, guest, distinctName, title: settings.title }, summary);
}
