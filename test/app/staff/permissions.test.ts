// What each job may do, told again here in the manual's words and not read from the declarations.
import { describe, expect, test } from 'vitest';
import { DECLARATIONS } from '../../../electron/app/permissions.ts';
import { alone, gift, idsOf, roomWith } from '../../support/crossings.ts';
import { everyRequest } from '../../support/every-request.ts';
import { hired } from '../../support/staff-room.ts';

const PIN = '2468';
const words = (text) => text.split(/\s+/);

const FINDING = words('staff-search staff-guest');
const DOOR = words(
  `check-in check-in-walk-in name-guest confirm-names match-name give-code guest-code`,
);
const CROUPIER = words('chips-out chips-in');
const CASHIER = words(`donate top-up final-count cash-out replaced-count count-cash
  ticket-objection take-request drop-request`);
const WORK = {
  door: [...FINDING, ...DOOR],
  desk: [...FINDING, ...DOOR, ...CROUPIER, ...CASHIER],
  croupier: [...FINDING, ...CROUPIER],
  screen: [],
};

/** Any laptop is also looked after, with or without the PIN, and has lists that a phone has not. */
const LAPTOP = words(`adapters add-logo change-show choose-adapter close-session delete-evening
  erase-names flip-logo laptops lock look-for-hub missing-laptops more-laptops projector
  projector-picture remove-logo reopen-session take-over try-again warnings
  stop-check save-check leave-check`);
const LAPTOP_WORK = {
  door: [...WORK.door, ...words('arrivals party guests take-back-check-in')],
  croupier: [...WORK.croupier, ...words('chips-away guests reverse')],
};

/** Gives the types that got past the check of who is asking. None of them was asked for the PIN. */
async function typesLetThrough(requests, send) {
  const codes = new Map();
  for (const request of requests) codes.set(request.type, (await send(request)).refusal?.code);
  const having = (...some) => [...codes.keys()].filter((type) => some.includes(codes.get(type)));
  expect(having('malformed', 'fault')).toEqual([]);
  return {
    through: [...codes.keys()].filter((type) => codes.get(type) !== 'not-allowed').sort(),
    askedForPin: having('pin-needed').sort(),
  };
}

async function guard(hub) {
  await hub.does('set-pin', { newPin: PIN });
  await hub.does('guard-chips', { guarded: true }, PIN);
  await hub.does('lock');
}

test('the requests that are tried here are the whole table of permissions', () => {
  expect(
    everyRequest()
      .map(({ type }) => type)
      .sort(),
  ).toEqual(Object.keys(DECLARATIONS).sort());
});

test.each(['no PIN', 'a PIN', 'an open padlock'])(
  'with %s, each job’s device is refused all but its own work',
  async (setUp) => {
    const [, hub] = await alone();
    const devices = [];
    for (const job of Object.keys(WORK)) devices.push(await hired(hub, job));
    if (setUp !== 'no PIN') await guard(hub);
    if (setUp === 'an open padlock') await hub.does('check-in', { guests: idsOf(hub, 'Ada') }, PIN);
    for (const device of devices) {
      const { job, number } = device.view;
      // As the server would hand them on, since JSON could not carry a file.
      const send = (request) =>
        hub.server.events.heardStaff({ ...device, message: { type: 'send', request } });
      const requests = everyRequest({ 'count-cash': { laptop: number } });
      expect(await typesLetThrough(requests, send), job).toEqual({
        through: WORK[job].toSorted(),
        askedForPin: [],
      });
    }
  },
);

test('a door’s laptop and a croupier’s are refused all but their own work, even with the PIN', async () => {
  const [room, hub, door, croupier] = await roomWith('door', 'croupier');
  await guard(hub);
  await room.pass();
  const requests = () => everyRequest().filter(({ type }) => !LAPTOP.includes(type));
  for (const [job, laptop] of Object.entries({ door, croupier })) {
    const send = (request) => laptop.router.handle(laptop.caller, request, PIN);
    expect((await typesLetThrough(requests(), send)).through).toEqual(LAPTOP_WORK[job].toSorted());
  }
});

describe('with a PIN set, a job’s own work needs none', () => {
  async function doorWork(hub, door) {
    const [ada] = idsOf(hub, 'Ada');
    const guest = crypto.randomUUID();
    await door.does('check-in', { guests: [ada] });
    await door.does('take-back-check-in', { guests: [ada] });
    await door.does('check-in-walk-in', { guest, name: 'Ada +1', beside: ada });
    await door.does('name-guest', { guest, name: 'Zed' });
    await door.does('give-code', { guest, replace: false });
    expect((await door.does('guest-code', { guest })).code).toHaveLength(12);
    return guest;
  }

  test('on a volunteer’s device', async () => {
    const [, hub] = await alone();
    await hub.does('change-phones', { phones: { mode: 'points' } });
    await guard(hub);
    const sam = await hired(hub, 'desk', 'Sam', PIN);
    await hub.does('lock');
    const guest = await doorWork(hub, sam);
    for (const type of words('top-up chips-out chips-in final-count cash-out'))
      await sam.does(type, { guest, amount: 10 });
    await sam.does('donate', gift(5));
    await sam.does('count-cash', { laptop: sam.view.number, amount: 500 });
    for (const [type, fields] of [
      ['count-cash', { laptop: 1, amount: 500 }],
      ['give-code', { guest, replace: true }],
    ])
      expect((await sam.refusal(type, fields)).code).toBe('not-allowed');
    expect(hub.view.pin.unlocked).toBe(false);
  });

  test('on a laptop, whose work the hub takes', async () => {
    const [room, hub, door, croupier] = await roomWith('door', 'croupier');
    await hub.does('change-phones', { phones: { mode: 'points' } });
    await guard(hub);
    await room.pass();
    const guest = await doorWork(hub, door);
    await room.pass();
    await croupier.does('chips-out', { guest, amount: 300 });
    const slip = croupier.request('chips-out', { guest, amount: 50 });
    await room.passUntilDone(croupier.router.handle(croupier.caller, slip));
    await croupier.does('reverse', { entry: slip.id });
    await croupier.does('chips-in', { guest, amount: 100 });
    await room.pass();
    expect(hub.guest('Zed')).toMatchObject({ presence: 'here', chipsOut: 300, chipsIn: 100 });
    expect(await hub.ask('decisions')).toEqual([]);
  });
});

test('a door is sent the same, whatever the money and the chips', async () => {
  async function sentToDoor(amount) {
    const [room, hub] = await alone();
    const [door, sam] = [await hired(hub, 'door', 'Kim'), await hired(hub, 'desk')];
    const [guest] = idsOf(hub, 'Ada');
    await door.does('check-in', { guests: [guest] });
    await sam.does('donate', gift(amount, { guest, chips: amount }));
    await sam.does('chips-out', { guest, amount });
    await hub.does('change-settings', { settings: { startingChips: amount } });
    await room.pass();
    await door.arrive();
    await door.does('staff-search', { text: 'a' });
    await door.does('staff-guest', { guest });
    await door.send('take-back-check-in', { guests: [guest] });
    return JSON.stringify(door.heard);
  }
  const sent = await sentToDoor(100);
  expect(sent).toContain('Ada');
  expect(sent).not.toMatch(/"(chips|amount|cash|currency)"/);
  expect(await sentToDoor(700)).toBe(sent);
});

test('a croupier is sent no door note and no money', async () => {
  const [, hub] = await alone();
  const [guest] = idsOf(hub, 'Ada');
  await hub.does('edit-guest', { guest, changes: { doorNote: 'Nut allergy' } });
  const [door, croupier] = [await hired(hub, 'door'), await hired(hub, 'croupier')];
  for (const device of [door, croupier]) {
    await device.does('staff-search', { text: 'ada' });
    await device.does('staff-guest', { guest });
  }
  expect(JSON.stringify(door.heard)).toContain('Nut allergy');
  expect(JSON.stringify(croupier.heard)).not.toMatch(/Nut allergy|Hospice|GBP/);
});
