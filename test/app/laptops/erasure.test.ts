import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../electron/features/settings/defaults.ts';
import { gift, poundsAt, roomWith } from '../../support/crossings.ts';
import { tracesOf } from '../../support/traces.ts';

const SECRETS = ['Quarrington', '07700 900123', 'Bellweather'];
const namesOn = (laptop) => tracesOf(SECRETS, laptop.folder);
const owedAt = (hub) => hub.view.erasuresOwed.map(({ name }) => name);

async function closedRoom(...jobs) {
  const [room, hub, ...others] = await roomWith(...jobs);
  await hub.does('add-guest', { name: 'Zebedee Quarrington' });
  await hub.does(
    'donate',
    gift(50, { guest: hub.guest('Zebedee Quarrington').id, note: '07700 900123' }),
  );
  await hub.does('add-prize', { name: 'Dinner with Bellweather' });
  await hub.does('change-cause', {
    cause: { sponsor: { name: 'Bellweather and Sons', thanked: true } },
  });
  await room.pass();
  return {
    room,
    hub,
    others,
    evening: hub.evening.id,
    close: async () => (await hub.does('close-session'), room.pass()),
  };
}

test.each(['erase-names', 'delete-evening'])(
  '%s reaches every laptop that is on, and its backups',
  async (type) => {
    const { room, hub, others, evening, close } = await closedRoom('screen', 'desk');
    await close();
    expect(namesOn(others[0])).not.toEqual([]);
    expect(await hub.does(type, { evening })).not.toMatch(/Screen|Desk/);
    await room.pass();
    expect([[hub, ...others].flatMap(namesOn), owedAt(hub)]).toEqual([[], []]);
  },
);

test('a laptop that was off is listed, and when it is next heard it erases and then sends what it had', async () => {
  const { room, hub, others, evening, close } = await closedRoom('desk');
  const [desk] = others;
  room.cutOff(desk);
  await desk.does(
    'donate',
    gift(30, { guest: desk.guest('Zebedee Quarrington').id, note: 'Ring Quarrington' }),
  );
  await desk.die();
  await close();
  expect(await hub.does('erase-names', { evening })).toMatch(
    'Cashier 2, which will be done when it is next heard from',
  );
  await hub.die();
  expect(owedAt(await hub.launch())).toEqual(['Cashier 2']);

  await desk.launch();
  await room.heal();
  await room.pass();
  expect([[hub, desk].flatMap(namesOn), owedAt(hub), poundsAt(hub), hub.line]).toEqual([
    [],
    [],
    80,
    'Everything is in.',
  ]);
});

test('a laptop that is next heard at another evening erases the first when that is over', async () => {
  const { room, hub, others, evening, close } = await closedRoom('desk');
  const [desk] = others;
  await close();
  await desk.die();
  await hub.does('erase-names', { evening });
  await hub.does('start-session', { settings: DEFAULT_SETTINGS });
  await hub.does('more-laptops', { on: true });
  await room.pass();
  await room.join(hub, 'desk', await desk.launch());
  expect(desk.line).toBe('Everything is in.');
  await close();
  await desk.app.tick();
  await room.pass();
  expect([namesOn(desk), owedAt(hub)]).toEqual([[], []]);
});

test('the names of a trial run go from the backups with the evening’s', async () => {
  const { room, hub, others, close } = await closedRoom('desk');
  await hub.does('clear-trial');
  await room.pass();
  const { id: evening } = hub.evening;
  await close();
  await hub.does('erase-names', { evening });
  await room.pass();
  expect([hub, ...others].flatMap(namesOn)).toEqual([]);
});

test('the host can stop waiting for a laptop that is gone', async () => {
  const { hub, others, evening, close } = await closedRoom('desk');
  await others[0].die();
  await close();
  await hub.does('delete-evening', { evening });
  await hub.does('forget-erasure', { device: hub.view.erasuresOwed[0].device });
  expect(owedAt(hub)).toEqual([]);
});
