/** Each game's account of winnings, by its stored name. */
export const WINNINGS = { blackjack: 'house', roulette: 'wheel' } as const;

export type Game = keyof typeof WINNINGS;
export const GAMES = Object.keys(WINNINGS) as Game[];

/**
 * Each guest has these accounts, and they always sum to zero. A guest's own chips sit in the last
 * two. The rest say where they came from or went, which is why those are usually negative.
 */
export const ACCOUNTS = [
  'starting-chips',
  'top-ups',
  'adjustments',
  ...Object.values(WINNINGS),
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
} as const satisfies Record<string, readonly [from: Account, to: Account]>;

/** `winnings` stands for the account of whichever game was played. */
const GAME_ROUTES = {
  loss: ['felt', 'winnings'],
  payout: ['winnings', 'purse'],
  'correction-up': ['winnings', 'purse'],
  'correction-down': ['purse', 'winnings'],
} as const;

type Route = keyof typeof ROUTES | keyof typeof GAME_ROUTES;

export const MOVEMENT_KINDS = [
  ...(Object.keys({ ...ROUTES, ...GAME_ROUTES }) as Route[]),
  'reversal',
] as const;

export interface Movement {
  readonly kind: (typeof MOVEMENT_KINDS)[number];
  readonly guest: string;
  readonly from: Account;
  readonly to: Account;
  readonly amount: number;
  /** The id of a book of other chips than the evening's own, such as a final has. */
  readonly final?: string | null;
}

export interface LedgerEntry extends Movement {
  readonly final: string | null;
}

export const NO_CHIPS = Object.fromEntries(ACCOUNTS.map((account) => [account, 0])) as Balances;

/** Gives a list, which is empty when there is nothing to move. */
function move(kind: Route, guest: string, amount: number, from: Account, to: Account): Movement[] {
  if (!Number.isSafeInteger(amount) || amount < 0) throw new Error(`Cannot move ${amount} chips`);
  return amount === 0 ? [] : [{ kind, guest, from, to, amount }];
}

export const movement = (kind: keyof typeof ROUTES, guest: string, amount: number): Movement[] =>
  move(kind, guest, amount, ROUTES[kind][0], ROUTES[kind][1]);

export function gameMovement(
  game: Game,
  kind: keyof typeof GAME_ROUTES,
  guest: string,
  amount: number,
): Movement[] {
  const account = (name: Account | 'winnings'): Account =>
    name === 'winnings' ? WINNINGS[game] : name;
  return move(kind, guest, amount, account(GAME_ROUTES[kind][0]), account(GAME_ROUTES[kind][1]));
}

export const inBook = (final: string | null, movements: readonly Movement[]): Movement[] =>
  movements.map((each) => ({ ...each, final }));

/** The movements that take a ledger from one set to another. A key stays the same for as long as its movement does. */
export function movementsBetween(
  before: ReadonlyMap<string, Movement>,
  now: ReadonlyMap<string, Movement>,
): Movement[] {
  const onlyIn = (these: typeof now, those: typeof now): Movement[] =>
    [...these].flatMap(([key, each]) => (those.get(key)?.amount === each.amount ? [] : each));
  return [...reversalOf(onlyIn(before, now)), ...onlyIn(now, before)];
}

const WINNINGS_ACCOUNTS: readonly Account[] = Object.values(WINNINGS);

export const isWinnings = (account: Account): boolean => WINNINGS_ACCOUNTS.includes(account);

/** A mistake is never edited out of the ledger: the same chips go back the way they came. */
export const reversalOf = (movements: readonly Movement[]): Movement[] =>
  movements.toReversed().map(({ guest, from, to, amount }) => ({
    kind: 'reversal',
    guest,
    from: to,
    to: from,
    amount,
  }));

export const applyMovement = (balances: Balances, { from, to, amount }: Movement): Balances => ({
  ...balances,
  [from]: balances[from] - amount,
  [to]: balances[to] + amount,
});

/** All that is the guest's, stakes on the felt included. */
export const chipsOwned = ({ purse, felt }: Balances): number => purse + felt;

/** The chips that have come out of an account. */
export const drawnFrom = (balances: Balances, account: Account): number => 0 - balances[account];

const GAINS: readonly Account[] = [...WINNINGS_ACCOUNTS, 'chips-in', 'chips-out'];

/** What a guest has made at the games, as against what they were given. */
export const netGain = (balances: Balances): number =>
  GAINS.reduce((gain, account) => gain - balances[account], 0);

export const addBalances = (a: Balances, b: Balances): Balances =>
  Object.fromEntries(ACCOUNTS.map((account) => [account, a[account] + b[account]])) as Balances;

/** Whether only a guest who is in the room could have caused this movement. */
export const showsPresence = ({ kind }: Pick<Movement, 'kind'>): boolean =>
  ['top-up', 'chips-in', 'chips-out'].includes(kind);

const isOwn = (account: Account): boolean => account === 'purse' || account === 'felt';

/** What a movement does to the chips that a guest owns. */
export const ownedChange = ({ from, to, amount }: Movement): number =>
  amount * (Number(isOwn(to)) - Number(isOwn(from)));

/** Whether nothing has happened to a guest's chips since they were given some to start with. */
export const isUntouched = (balances: Balances): boolean =>
  ACCOUNTS.every((it) => it === 'starting-chips' || it === 'purse' || balances[it] === 0);

/** Whether a guest has won, lost or been to the cashier, and so has been in the room. */
export const hasPlayed = (balances: Balances): boolean =>
  GAINS.some((account) => balances[account] !== 0);
