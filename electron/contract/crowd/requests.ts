import { z } from 'zod';
import { boxNumber, chips, guestIds, guestName, question, request } from '../fields.ts';
import { MOST_PHONES } from '../limits.ts';
import { CODE_LENGTH, CODE_LETTERS } from './codes.ts';
import { PHONE_MODES, type GuestCode, type PhonesPage } from './views.ts';
import { placesSchema } from '../roulette/requests.ts';

/** Not tidied, since a space or a capital is part of either. */
export const wifiSchema = z.strictObject({
  network: z.string().min(1).max(32, { error: 'A Wi-Fi’s name has at most 32 characters.' }),
  password: z.string().max(63, { error: 'A Wi-Fi’s password has at most 63 characters.' }),
});

const guest = z.uuid();

const code = z.string().regex(new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`));
const many = <Each extends z.ZodType>(each: Each): z.ZodArray<Each> =>
  z.array(each).min(1).max(MOST_PHONES);

export const CROWD_COMMANDS = [
  request('change-phones', {
    phones: z
      .strictObject({
        mode: z.enum(PHONE_MODES),
        needsCodes: z.boolean(),
        wifi: wifiSchema.nullable(),
      })
      .partial(),
  }),
  /** A guest who has a code keeps it, unless it is to be replaced. */
  request('give-code', { guest, replace: z.boolean() }),

  /** Confirms typed names as walk-ins. It also lets in one that was waiting or removed. */
  request('confirm-names', { guests: guestIds }),
  /** The `typed` name is this listed guest, who takes over all that it has played. */
  request('match-name', { typed: guest, guest }),
  request('remove-name', { guest }),

  // The rest come from phones, many at a time. The app fills in each guest from the phone's code.
  request('add-names', {
    names: many(z.strictObject({ code, name: guestName, mustWait: z.boolean() })),
  }),
  request('correct-name', { guest, name: guestName }),
  request('arrive', { guests: many(guest) }),
  /** A phone that had a `typed` name has shown this guest's code. */
  request('claim-card', { typed: guest, guest }),
  /** A phone's holder says that they are not the guest whom this code is for. */
  request('disown', { code }),
  /** Each is a guest's whole stake on the round that `betting` names. */
  request('stake', {
    betting: z.uuid(),
    bets: many(
      z.strictObject({
        guest,
        box: boxNumber.nullable(),
        amount: chips('A bet', 0),
        places: placesSchema.optional(),
      }),
    ),
  }),
] as const;

export const CROWD_QUESTIONS = [
  question('phones', {}),
  question('guest-code', { guest: z.uuid() }),
] as const;

export interface CrowdAnswers {
  phones: PhonesPage;
  'guest-code': GuestCode | null;
}
