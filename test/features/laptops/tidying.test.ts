import { expect, test } from 'vitest';
import { joinWithWelcome, welcomeFor } from '../../../electron/sync/welcome.ts';
import { Casino } from '../../support/casino.ts';
import { donate, raising } from '../../support/fundraiser.ts';
import { laptopWith, savedBy } from '../../support/laptops.ts';

const key = '00'.repeat(32);
const recordsOf = ({ store, evening }) => store.records.all(evening.id);

test.each([
  ['desk', [{ kind: 'presence', value: 'here' }]],
  ['screen', []],
])('a %s says only what it may of a donor whom another laptop has removed', (job, facts) => {
  const hub = raising(new Casino().open({ guests: ['Ada'] }));
  hub.send('import-guests', { guests: [{ name: 'Ben', team: null }] });
  const second = laptopWith(savedBy(hub), { seed: 2, table: 2 });
  donate(second, 'Ben', 500);
  hub.send('remove-guests', { guests: [hub.guest('Ben').id] });

  const laptop = hub.world.newId();
  hub.writer.applyOwn({ type: 'start-live', key, device: hub.world.newId() });
  hub.writer.applyOwn({ type: 'admit-laptop', laptop, job, device: laptop });
  const { writer } = new Casino({ seed: 3 });
  joinWithWelcome(writer, {
    welcome: welcomeFor(hub.writer.evening, laptop),
    device: laptop,
    ownCopy: [],
  });
  writer.applyOwn({ type: 'catch-up' });
  for (const each of [hub, second])
    writer.applyOwn({ type: 'add-records', records: recordsOf(each) });

  const change = writer.applyOwn({ type: 'tidy-table', records: recordsOf(second) });
  expect(change?.facts ?? []).toMatchObject(facts);
});
