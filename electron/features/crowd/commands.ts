import { CODE_LENGTH, CODE_LETTERS } from '../../contract/crowd/codes.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import { requireMain, type Evening } from '../../core/evening.ts';
import type { Decider, Handler } from '../../core/feature.ts';
import { patch } from '../../core/patch.ts';
import { pick } from '../../core/pick.ts';
import { ofKind, type Fact } from '../../core/records/record.ts';
import type { World } from '../../core/world.ts';
import { codeOf, type Crowd } from './crowd.ts';

export function requirePhones({ crowd }: Evening): void {
  if (crowd.mode === 'off') throw new Refused('wrong-moment', 'Switch on Guests’ phones first.');
}

const phonesFact = (
  { mode, needsCodes, wifi }: Pick<Crowd, 'mode' | 'needsCodes' | 'wifi'>,
  after: readonly string[],
): Fact => ({
  kind: 'phones',
  on: mode !== 'off',
  forChips: mode === 'chips',
  needsCodes,
  wifi,
  after,
});

export const changePhones: Decider<'change-phones'> = (evening, { phones }) => {
  requireMain(evening, 'Guests’ phones are set up');
  const { crowd, show } = evening;
  const now = patch(pick(crowd, 'mode', 'needsCodes', 'wifi'), phones);
  return {
    facts: [
      phonesFact(
        now,
        ofKind(crowd.records, 'phones').map(({ id }) => id),
      ),
    ],
    ...(now.mode === 'off' && show.scene === 'phones' && { show: { ...show, scene: 'table' } }),
  };
};

export const newCode = (guest: string, after: readonly string[], world: World): Fact => ({
  kind: 'code',
  guest,
  code: Array.from(
    { length: CODE_LENGTH },
    () => CODE_LETTERS[world.randomBelow(CODE_LETTERS.length)],
  ).join(''),
  after,
});

/** Replacing it shuts out every phone that had the old one, a duplicate's too. */
export const giveCode: Decider<'give-code', Change | null> = (evening, command, { world }) => {
  requirePhones(evening);
  const { guests, crowd } = evening;
  const { id } = guests.get(command.guest);
  if (!command.replace) return codeOf(evening, id) ? null : { facts: [newCode(id, [], world)] };
  const old = ofKind(crowd.records, 'code').filter(({ guest }) => guests.idOf(guest) === id);
  return {
    summary: { kind: 'replace-code', guest: id },
    facts: [
      newCode(
        id,
        old.map((each) => each.id),
        world,
      ),
    ],
  };
};

/** Gives a code to every guest who has none, before their cards are printed. */
export const giveCodes: Handler<unknown> = ({ guests, crowd }, _, { world }) => {
  const given = new Set(crowd.codes.values());
  return { facts: guests.all().flatMap(({ id }) => (given.has(id) ? [] : newCode(id, [], world))) };
};

export type CrowdFact = Extract<Fact, { kind: 'backs' | 'votes' }>;

/** What phones have done. None of it moves a chip. */
export const recordCrowd: Handler<{ facts: readonly CrowdFact[] }> = (_, { facts }) => ({ facts });

/** After a trial run the phones stay on, and every guest's card still works. */
export function keepPhonesAndCodes({ crowd, guests }: Evening): Change {
  if (crowd.records.length === 0) return {};
  const codes = [...crowd.codes].filter(
    ([, guest]) => !guests.get(guest).removed && guests.get(guest).role !== 'unconfirmed',
  );
  return {
    facts: [
      ...(ofKind(crowd.records, 'phones').length > 0 ? [phonesFact(crowd, [])] : []),
      ...codes.map(([code, guest]): Fact => ({
        kind: 'code',
        guest: guests.idOf(guest),
        code,
        after: [],
      })),
    ],
  };
}
