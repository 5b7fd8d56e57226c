import { expect, test } from 'vitest';
import { readGuestList } from '../../../electron/files/guest-list/read-guest-list.ts';

test.each([
  [
    'Name,Guests,RSVP\nAda Okafor,0,Yes\nBen Dale,1,Yes\nCy Ng,0,No',
    'Ada Okafor, Ben Dale, Ben Dale +1',
  ],
  [
    'Table 1\nAda Okafor\nBen Dale\n\nTable 2:\nCy Ng',
    'Ada Okafor/Table 1, Ben Dale/Table 1, Cy Ng/Table 2',
  ],
  ['Di Fox 07700 900123\nEd Ray - +44 (0)20 7946 0000\nAgent 007', 'Di Fox, Ed Ray, Agent 007'],
])('%j is read as %s', async (text, expected) => {
  const { guests } = await readGuestList(Buffer.from(text));
  expect(guests.map(({ name, team }) => (team ? `${name}/${team}` : name)).join(', ')).toBe(
    expected,
  );
});
