// Who each phone is. It shows a secret on every connection, so a reload or a restart changes nothing.
import { createHash } from 'node:crypto';
import { typedName } from '../../contract/crowd/phone-requests.ts';
import { parse } from '../../contract/fields.ts';
import { figure } from '../../contract/figures.ts';
import { MOST_PLAYERS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { CommandOf } from '../../contract/requests.ts';
import type { Evening } from '../../core/evening.ts';
import type { Guest } from '../../core/guests/guest.ts';
import type { Player } from '../../features/crowd/crowd.ts';

/** The secret itself is stored only on the phone. */
export const playerIdOf = (secret: string): string =>
  createHash('sha256').update(secret).digest('base64url').slice(0, 16);

export type Identity =
  | { readonly id: string; readonly guest: Guest; readonly player?: undefined }
  | { readonly id: string; readonly player: Player; readonly guest?: undefined };

/** A phone is identified afresh at each request, since the host may have replaced its code or removed it. */
export function identityOf({ crowd, guests }: Evening, secret: Secret | null): Identity | null {
  if (!secret) return null;
  const [id, player] = [crowd.codes.get(secret.code), crowd.players.get(secret.player)];
  const guest = id ? guests.get(id) : undefined;
  if (guest && !guest.removed) return { id: guest.id, guest };
  return player ? { id: player.id, player } : null;
}

/** What a phone has shown, read both as a guest's code and as a typed name's secret. */
export interface Secret {
  readonly code: string;
  readonly player: string;
}

export const secretFrom = (typed: string): Secret => ({
  code: typed.toUpperCase().replace(/[\s-]/g, ''),
  player: playerIdOf(typed),
});

export type NewPlayer = CommandOf<'add-players'>['players'][number];

/** `others` are being added with them. */
export function newPlayer(
  { crowd }: Evening,
  secret: string,
  name: string,
  others: number,
): NewPlayer {
  if (crowd.players.size + others >= MOST_PLAYERS)
    throw new Refused(
      'over-the-limit',
      `${figure(MOST_PLAYERS)} are playing along, which is the most.`,
    );
  return { player: playerIdOf(secret), name: parse(typedName, name) };
}
