import { figure, listWords } from '../../../electron/contract/figures.ts';
import { teamWords } from '../../../electron/contract/guests/team-words.ts';
import type { StaffGuest } from '../../../electron/contract/staff/views.ts';
import { isolated } from '../words.ts';

const PRESENCE = { expected: 'not here yet', here: 'here', 'cashed-out': 'cashed out' };

const namesOf = (guests: readonly StaffGuest[]): string =>
  listWords(guests.map(({ name }) => isolated(name)));

export const aboutGuest = ({ number, team, presence, door, chips }: StaffGuest): string =>
  [
    `No. ${number}`,
    isolated(teamWords(team)),
    door?.typed ? 'typed on a phone' : PRESENCE[presence],
    chips?.away && `${figure(chips.away)} out`,
  ]
    .filter(Boolean)
    .join(' · ');

export const GUESTS = {
  find: 'Find a guest',
  findHint: 'Name, number or table',
  clear: 'Clear',
  hint: (canScan: boolean): string =>
    `Type three letters of a guest’s name${canScan ? ', or point the phone’s camera at their card' : ''}.`,
  keepsNothing:
    'This browser keeps nothing, so it cannot scan cards. Find guests by name or number.',
  nobody: 'Nobody on the list matches that.',
  more: 'There are more. Keep typing.',
  unknownCard: 'That card is not one of tonight’s. Find the guest by name.',
  checkIn: ({ name, door }: StaffGuest): string =>
    door?.unnamed ? 'Check them in' : `Check ${isolated(name.split(' ')[0] ?? name)} in`,
  checkInParty: (count: number, isWithGuest: boolean): string => {
    if (isWithGuest) return count === 2 ? 'Check both in' : `Check all ${count} in`;
    return count === 1 ? 'Check the other one in' : `Check the other ${count} in`;
  },
  checkedIn: (guests: readonly StaffGuest[]): string => `${namesOf(guests)} checked in.`,
  party: 'With them',
  giveName: 'Give their name',
  theirName: 'Their name',
  saveName: 'Name them and check in',
  named: (name: string): string => `${isolated(name)} named and checked in.`,
  walkIn: 'Add a walk-in',
  plusOne: 'Add a +1',
  add: 'Add and check in',
  added: (name: string): string => `${isolated(name)} added and checked in.`,
  typedNames: 'Names to confirm',
  confirm: 'Confirm as a walk-in',
  confirmed: (name: string): string => `${isolated(name)} confirmed as a walk-in.`,
  onTheList: 'They are on the list',
  whoIs: (name: string): string => `Who is ${isolated(name)}?`,
  match: (name: string): string => `This is ${isolated(name)}`,
  matched: (typed: string, name: string): string =>
    `${isolated(typed)} confirmed as ${isolated(name)}.`,
  theirCode: 'Their code',
  privateCode: 'Private code',
  codeAdvice: 'Let only them scan this, on the room’s Wi-Fi.',
  chips: 'Chips…',
};
