/**
 * Each guest has these accounts, and they always sum to zero. A guest's own chips sit in the last
 * two. The rest say where they came from or went, which is why those are usually negative.
 */
export const ACCOUNTS = [
  'starting-chips',
  'top-ups',
  'adjustments',
  'house',
  'chips-in',
  'chips-out',
  'purse',
  'felt',
] as const;

export type Account = (typeof ACCOUNTS)[number];
export type Balances = Readonly<Record<Account, number>>;

const ROUTES = {
  'starting-chips': ['starting-chips', 'purse'],
  'top-up': ['top-ups', 'purse'],
  'adjustment-up': ['adjustments', 'purse'],
  'adjustment-down': ['purse', 'adjustments'],
  'chips-in': ['chips-in', 'purse'],
  'chips-out': ['purse', 'chips-out'],
  bet: ['purse', 'felt'],
  'stake-back': ['felt', 'purse'],
  loss: ['felt', 'house'],
  payout: ['house', 'purse'],
  'correction-up': ['house', 'purse'],
  'correction-down': ['purse', 'house'],
} as const satisfies Record<string, readonly [from: Account, to: Account]>;

export const KINDS = [...(Object.keys(ROUTES) as (keyof typeof ROUTES)[]), 'reversal'] as const;

export interface Movement {
  readonly kind: (typeof KINDS)[number];
  readonly guest: string;
  readonly from: Account;
  readonly to: Account;
  readonly amount: number;
}

export interface LedgerEntry extends Movement {
  readonly id: string;
  /** The final table whose book it is in; `null` is the evening's. */
  readonly final: string | null;
}

export const NO_CHIPS = Object.fromEntries(ACCOUNTS.map((account) => [account, 0])) as Balances;

/** As a list, which is empty when there is nothing to move. */
export function movement(kind: keyof typeof ROUTES, guest: string, amount: number): Movement[] {
  if (!Number.isSafeInteger(amount) || amount < 0) throw new Error(`Cannot move ${amount} chips`);
  const [from, to] = ROUTES[kind];
  return amount === 0 ? [] : [{ kind, guest, from, to, amount }];
}

/** A mistake is never edited out of the ledger: the same chips go back the way they came. */
export const reversalOf = (movements: readonly Movement[]): Movement[] =>
  movements.toReversed().map(({ guest, from, to, amount }) => ({
    kind: 'reversal',
    guest,
    from: to,
    to: from,
    amount,
  }));

export const afterMoving = (balances: Balances, { from, to, amount }: Movement): Balances => ({
  ...balances,
  [from]: balances[from] - amount,
  [to]: balances[to] + amount,
});

/** All that is the guest's, stakes on the felt included. */
export const chipsOwned = ({ purse, felt }: Balances): number => purse + felt;

/** The chips that have come out of an account. */
export const drawnFrom = (balances: Balances, account: Account): number => 0 - balances[account];

/** What a guest has made at the games, as against what they were given. */
export const netGain = (balances: Balances): number =>
  0 - balances.house - balances['chips-in'] - balances['chips-out'];

export const together = (a: Balances, b: Balances): Balances =>
  Object.fromEntries(ACCOUNTS.map((account) => [account, a[account] + b[account]])) as Balances;

/** Only a guest who is in the room can have caused it. */
export const showsPresence = ({ kind }: Pick<Movement, 'kind'>): boolean =>
  ['top-up', 'chips-in', 'chips-out'].includes(kind);

const isOwn = (account: Account): boolean => account === 'purse' || account === 'felt';

/** What a movement does to the chips that a guest owns. */
export const ownedChange = ({ from, to, amount }: Movement): number =>
  amount * (Number(isOwn(to)) - Number(isOwn(from)));

/** Whether all that has ever come of their chips is that they were given some to start with. */
export const isUntouched = (balances: Balances): boolean =>
  ACCOUNTS.every((it) => it === 'starting-chips' || it === 'purse' || balances[it] === 0);

/** Whether they have won, lost or been to the cashier, and so have been in the room. */
export const hasPlayed = (balances: Balances): boolean =>
  balances.house !== 0 || balances['chips-in'] !== 0 || balances['chips-out'] !== 0;
