// Who may send each request, and whether it needs the host's PIN.
import { Refused } from '../contract/refusal.ts';
import type { Command, Request, RequestOf } from '../contract/requests.ts';
import { SCENES } from '../contract/show/show.ts';
import type { Context } from '../evening/change.ts';
import type { Evening } from '../evening/evening.ts';
import type { PinScope } from './host-pin.ts';

/**
 * Whom the transport knows the sender to be. The dealer is whoever is at a table's laptop, a desk
 * is the door or the cashier, and a screen only shows scenes. One known to be the host may send anything, and is asked for no PIN.
 */
export type Actor = 'host' | 'dealer' | 'desk' | 'screen' | 'phone';

/** The evening as it stands, for a command whose need of the PIN depends on it. */
type ScopeOf<Sent> = (request: Sent, evening: Evening, context: Context) => PinScope | undefined;

interface Permission<Sent = Request> {
  readonly from: readonly Actor[];
  readonly pin?: Sent extends Command ? PinScope | ScopeOf<Sent> : PinScope;
  /** It reads a closed evening out, which on another laptop than the host's own needs that evening's PIN. */
  readonly readsCopy?: true;
}

const DEALER = { from: ['dealer'] } as const;
const DEALER_OR_DESK = { from: ['dealer', 'desk'] } as const;
const ANY_LAPTOP = { from: ['dealer', 'desk', 'screen'] } as const;

/** A prize may have been decided by the round on the table. */
const afterPrizes: ScopeOf<unknown> = (_, { id, prizes, ownLaptop }, { history }) => {
  if (Object.values(prizes.podiums).some(Boolean)) return 'once';
  if (prizes.draws.length + prizes.awards.length === 0) return undefined;
  return history.hasPrizeSinceLatestDeal(id, ownLaptop.id) ? 'once' : undefined;
};

/** With no chips to hand in, a count of an absentee only marks them as here. */
const forCount: ScopeOf<{ guest: string; amount: number }> = ({ guest, amount }, { guests }) =>
  amount === 0 && guests.get(guest).presence === 'expected' ? 'guests' : 'chips';

/** A dealer may switch between the ordinary scenes. */
const forShow: ScopeOf<RequestOf<'change-show'>> = ({ show }) => {
  if (Object.keys(show).join() !== 'scene') return 'look';
  return SCENES.some((scene) => scene === show.scene) ? undefined : 'prizes';
};

export const PERMISSIONS: { readonly [Sent in Request as Sent['type']]: Permission<Sent> } = {
  // At the table
  seat: DEALER,
  'move-seat': DEALER,
  unseat: DEALER,
  'change-over': DEALER,
  'add-chip': DEALER,
  'set-bet': DEALER,
  back: DEALER,
  'same-bets': DEALER,
  'clear-bets': DEALER,
  'clear-cards': DEALER,
  deal: DEALER,
  card: DEALER,
  peek: DEALER,
  insure: DEALER,
  'decline-insurance': DEALER,
  'even-money': DEALER,
  'close-insurance': DEALER,
  hit: DEALER,
  stand: DEALER,
  double: DEALER,
  split: DEALER,
  surrender: DEALER,
  burn: DEALER,
  'end-final': DEALER,
  undo: { ...DEALER, pin: afterPrizes },
  'void-round': { ...DEALER, pin: afterPrizes },
  'seat-walk-in': { ...DEALER, pin: 'chips' },

  // At the door and the cashier
  'check-in': { ...DEALER_OR_DESK, pin: 'door' },
  'take-back-check-in': { ...DEALER_OR_DESK, pin: 'door' },
  'check-in-walk-in': { ...DEALER_OR_DESK, pin: 'door' },
  'name-guest': { ...DEALER_OR_DESK, pin: 'door' },
  // A phone is never asked which guest: it is its own.
  'join-queue': { from: ['dealer', 'desk', 'phone'] },
  'leave-queue': { from: ['dealer', 'desk', 'phone'] },
  'add-guest': { ...DEALER_OR_DESK, pin: 'chips' },
  'queue-walk-in': { ...DEALER_OR_DESK, pin: 'chips' },
  'top-up': { ...DEALER_OR_DESK, pin: 'chips' },
  'chips-out': { ...DEALER_OR_DESK, pin: 'chips' },
  'chips-in': { ...DEALER_OR_DESK, pin: 'chips' },
  'final-count': { ...DEALER_OR_DESK, pin: forCount },
  'cash-out': { ...DEALER_OR_DESK, pin: forCount },
  'import-guests': { ...DEALER_OR_DESK, pin: 'guests' },
  'take-back-import': { ...DEALER_OR_DESK, pin: 'guests' },
  'remove-guests': { ...DEALER_OR_DESK, pin: 'guests' },
  'edit-guest': { ...DEALER_OR_DESK, pin: 'guests' },
  'rename-team': { ...DEALER_OR_DESK, pin: 'guests' },
  'mark-guest': { ...DEALER_OR_DESK, pin: 'guests' },
  'merge-guests': { ...DEALER_OR_DESK, pin: 'guests' },
  adjust: { ...DEALER_OR_DESK, pin: 'once' },
  'put-right': { ...DEALER, pin: 'once' },
  'take-back-top-up': { ...DEALER_OR_DESK, pin: 'once' },
  reverse: { ...DEALER_OR_DESK, pin: 'once' },

  // Donations
  donate: { ...DEALER_OR_DESK, pin: 'chips' },
  'describe-donation': { ...DEALER_OR_DESK, pin: 'chips' },
  'pay-pledge': { ...DEALER_OR_DESK, pin: (_, { open }) => (open ? 'chips' : 'money') },
  'take-back-payment': { ...DEALER_OR_DESK, pin: 'once' },
  'correct-way': { ...DEALER_OR_DESK, pin: 'once' },
  'correct-donor': { ...DEALER_OR_DESK, pin: 'once' },
  'reverse-donation': { ...DEALER_OR_DESK, pin: 'once' },
  'count-cash': { ...DEALER_OR_DESK, pin: 'money' },
  'raise-money': { ...DEALER, pin: 'money' },
  'change-cause': { ...DEALER, pin: 'money' },

  // The projector
  projector: ANY_LAPTOP,
  'show-round': DEALER,
  'start-practice': DEALER,
  'leave-practice': DEALER,
  'change-show': { ...ANY_LAPTOP, pin: forShow },
  'add-logo': { ...ANY_LAPTOP, pin: 'look' },
  'flip-logo': { ...ANY_LAPTOP, pin: 'look' },
  'remove-logo': { ...ANY_LAPTOP, pin: 'look' },

  // Prizes
  'go-to-stage': { ...DEALER, pin: 'prizes' },
  'use-stage': { ...DEALER, pin: 'prizes' },
  'skip-prize': { ...DEALER, pin: 'prizes' },
  introduce: { ...DEALER, pin: 'prizes' },
  'credit-donor': { ...DEALER, pin: 'prizes' },
  'plan-prizes': { ...DEALER, pin: 'prizes' },
  'start-countdown': { ...DEALER, pin: 'prizes' },
  'call-last-hands': { ...DEALER, pin: 'prizes' },
  'play-on': { ...DEALER, pin: 'prizes' },
  'start-final': { ...DEALER, pin: 'prizes' },
  'open-podium': { ...DEALER, pin: 'prizes' },
  'reveal-place': { ...DEALER, pin: 'prizes' },
  'withdraw-podium': { ...DEALER, pin: 'prizes' },
  'give-award': { ...DEALER, pin: 'prizes' },
  'show-award': { ...DEALER, pin: 'prizes' },
  'withdraw-award': { ...DEALER, pin: 'prizes' },
  'add-prize': { ...DEALER, pin: 'prizes' },
  'edit-prize': { ...DEALER, pin: 'prizes' },
  'remove-prize': { ...DEALER, pin: 'prizes' },
  draw: { ...DEALER, pin: 'prizes' },
  'mark-absent': { ...DEALER, pin: 'prizes' },
  'mark-present': { ...DEALER, pin: 'prizes' },
  'take-back-draw': { ...DEALER, pin: 'prizes' },
  'drop-final': { ...DEALER, pin: 'once' },

  // Evenings and their files
  export: { ...DEALER, readsCopy: true },
  'export-totals': { ...DEALER, readsCopy: true },
  'export-donations': { ...DEALER_OR_DESK, readsCopy: true },
  'export-all': { ...DEALER, readsCopy: true },
  'set-firm': { ...DEALER, pin: 'look' },
  'save-evening': { ...DEALER_OR_DESK, pin: 'tables' },
  'merge-table': { ...DEALER, pin: 'tables' },
  choose: { ...DEALER_OR_DESK, pin: 'tables' },
  'start-session': { ...DEALER, pin: 'once' },
  'reopen-session': { ...ANY_LAPTOP, pin: 'once' },
  'clear-trial': { ...DEALER, pin: 'once' },
  'close-session': { ...ANY_LAPTOP, pin: 'once' },
  'change-settings': { ...DEALER, pin: 'once' },
  'open-evening': { ...DEALER, pin: 'once' },
  'delete-evening': { ...ANY_LAPTOP, pin: 'once' },
  'erase-names': { ...ANY_LAPTOP, pin: 'once' },
  'forget-erasure': { ...DEALER, pin: 'once' },

  // Guests' phones
  'change-phones': { ...DEALER, pin: 'phones' },
  'mark-players': { ...DEALER, pin: 'phones' },
  'give-code': { ...DEALER_OR_DESK, pin: ({ replace }) => (replace ? 'once' : 'door') },
  rehearse: DEALER,
  'leave-rehearsal': DEALER,

  // More laptops
  'more-laptops': { ...ANY_LAPTOP, pin: 'laptops' },
  'show-code': { ...DEALER, pin: 'laptops' },
  'remove-laptop': { ...DEALER, pin: 'laptops' },
  'reclaim-guests': { ...DEALER, pin: 'laptops' },
  'set-cap': { ...DEALER, pin: 'laptops' },
  'choose-adapter': { ...ANY_LAPTOP, pin: 'laptops' },
  'take-over': { ...ANY_LAPTOP, pin: 'once' },
  'join-evening': { ...DEALER, pin: 'laptops' },
  'look-for-hub': ANY_LAPTOP,

  // Backups and the PIN
  'try-again': ANY_LAPTOP,
  lock: ANY_LAPTOP,
  'back-up-now': { ...DEALER, pin: 'once' },
  'set-backup-minutes': { ...DEALER, pin: 'once' },
  'choose-second-folder': { ...DEALER, pin: 'once' },
  'forget-second-folder': { ...DEALER, pin: 'once' },
  restore: { ...DEALER, pin: 'once' },
  'start-afresh': { ...DEALER, pin: 'once' },
  'set-pin': { ...DEALER, pin: 'once' },
  'guard-chips': { ...DEALER, pin: 'once' },
  'remove-pin': { ...DEALER, pin: 'once' },

  // Questions
  guests: DEALER_OR_DESK,
  removable: DEALER_OR_DESK,
  arrivals: DEALER_OR_DESK,
  party: DEALER_OR_DESK,
  revision: DEALER_OR_DESK,
  imports: DEALER_OR_DESK,
  teams: DEALER_OR_DESK,
  'chips-away': DEALER_OR_DESK,
  'replaced-count': DEALER_OR_DESK,
  statement: DEALER_OR_DESK,
  donations: { ...DEALER_OR_DESK, readsCopy: true },
  'reversal-doubts': DEALER_OR_DESK,
  'cashing-up': DEALER_OR_DESK,
  fundraising: DEALER,
  'ticket-objection': DEALER_OR_DESK,
  'guest-list': DEALER_OR_DESK,
  rounds: DEALER,
  round: DEALER,
  notes: DEALER,
  'check-books': DEALER,
  checklist: DEALER,
  warnings: ANY_LAPTOP,
  decisions: DEALER_OR_DESK,
  'has-been-played': DEALER,
  'missing-laptops': ANY_LAPTOP,
  tables: DEALER,
  'evening-file': DEALER,
  prizes: DEALER,
  awards: DEALER,
  'final-line-up': DEALER,
  'house-edge': DEALER,
  backups: DEALER,
  phones: DEALER,
  'guest-code': { ...DEALER_OR_DESK, pin: 'door' },
  laptops: ANY_LAPTOP,
  adapters: ANY_LAPTOP,
  'evenings-nearby': DEALER,
  'projector-picture': ANY_LAPTOP,
};

const permissionFor = ({ type }: Request): Permission => PERMISSIONS[type] as Permission;

export function requireAllowed(actor: Actor, request: Request): void {
  if (actor === 'host' || permissionFor(request).from.includes(actor)) return;
  throw new Refused('not-allowed', 'That cannot be done from here.');
}

export const readsCopy = (request: Request): boolean => permissionFor(request).readsCopy ?? false;

/** What the PIN must be given for, if anything. A command comes with the evening that it would change. */
export function pinScope(
  actor: Actor,
  request: Request,
  ...about: [Evening, Context] | []
): PinScope | undefined {
  const { pin } = permissionFor(request);
  if (actor === 'host') return undefined;
  if (typeof pin !== 'function') return pin;
  return about.length === 0 ? 'once' : pin(request as never, ...about);
}
