// Every game takes, returns and settles a guest's stake through these.
import { counted } from '../contract/figures.ts';
import { isOverdrawn, type Guest } from './guests/guest.ts';
import { gameMovement, movement, type Game, type Movement } from './ledger.ts';
import type { Objection } from './objection.ts';
/** There is no credit. */
export function shortOfChipsObjection({ name, balances }: Guest, cost: number): Objection | null {
  if (cost <= Math.max(0, balances.purse)) return null;
  const has = balances.purse <= 0 ? 'no chips' : `only ${counted(balances.purse, 'chip')}`;
  return {
    code: 'not-enough-chips',
    brief: 'Too few chips',
    message: `${name} has ${has} in hand, and that takes ${counted(cost, 'chip')}.`,
  };
}

/** Why a guest can neither stake chips nor draw more. */
export function outOfTheGameObjection(guest: Guest): Objection | null {
  const { name, presence } = guest;
  if (guest.barred) return guest.barred;
  if (isOverdrawn(guest)) {
    const message = `${name} spent the same chips at two tables. The host must adjust their chips first.`;
    return { code: 'not-enough-chips', brief: 'Overdrawn', message };
  }
  if (presence !== 'cashed-out') return null;
  const message = `${name} has cashed out. The cashier can bring them back in.`;
  return { code: 'wrong-moment', brief: 'Cashed out', message };
}

export const placeStake = (guest: string, amount: number): Movement[] =>
  movement('bet', guest, amount);

export const returnStake = (guest: string, amount: number): Movement[] =>
  movement('stake-back', guest, amount);

/** Puts more down, or hands some back, so that a stake of `before` becomes `now`. */
export const changeStake = (guest: string, before: number, now: number): Movement[] =>
  now > before ? placeStake(guest, now - before) : returnStake(guest, before - now);

export interface StakeResult {
  readonly guest: string;
  readonly staked: number;
  readonly net: number;
}

/** Takes what was lost, hands the rest of each stake back, and pays what was won. */
export const settleStakes = (game: Game, results: readonly StakeResult[]): Movement[] =>
  results.flatMap(({ guest, staked, net }) => [
    ...gameMovement(game, 'loss', guest, Math.max(0, -net)),
    ...returnStake(guest, staked + Math.min(0, net)),
    ...gameMovement(game, 'payout', guest, Math.max(0, net)),
  ]);

/** Pays gains and takes losses from guests' hands, for stakes that never lay on this laptop's felt. */
export const settleWithoutStakes = (
  game: Game,
  results: readonly Omit<StakeResult, 'staked'>[],
): Movement[] =>
  [...Map.groupBy(results, ({ guest }) => guest)].flatMap(([guest, theirs]) => {
    const net = theirs.reduce((sum, each) => sum + each.net, 0);
    return net >= 0
      ? gameMovement(game, 'payout', guest, net)
      : gameMovement(game, 'loss', guest, -net).map((each) => ({
          ...each,
          from: 'purse' as const,
        }));
  });
