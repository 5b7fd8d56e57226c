// A cashier's laptop that joins late. Both laptops are the real app.
import { timed, until } from '../figures.ts';

/** In the dealer's page: keeps the state of the link to the other laptops. */
const followLink = () =>
  void window.dealer.watch((json) => (window.link = JSON.parse(json).status.link));

export async function* laptopWaits(hub, desk, { listed, others }) {
  yield ['switching on more laptops', await timed(() => hub.does('more-laptops', { on: true }))];
  await until(async () => (await hub.ask('laptops')).code);
  const code = (await hub.ask('laptops')).code.digits;
  await desk.dealer.evaluate(followLink);
  const joining = await timed(() =>
    desk.does('join-evening', { address: hub.address, code, job: 'desk' }),
  );
  yield ['a laptop is let in', joining];
  const caughtUp = () =>
    desk.dealer.waitForFunction(() => window.link === 'linked', null, {
      timeout: 120_000,
      polling: 20,
    });
  yield ['it has the whole evening', joining + (await timed(caughtUp))];

  const text = listed.at(-2).name.slice(0, 3);
  yield ['a search there', await timed(() => desk.ask('guests', { text, limit: 20 }))];
  const guest = others.at(-2);
  const balance = async () => (await hub.ask('statement', { guest, limit: 1 })).rows[0].balance;
  const before = await balance();
  yield [
    'a top-up there reaches the hub',
    await timed(async () => {
      await desk.does('top-up', { guest, amount: 500 });
      await until(async () => (await balance()) === before + 500);
    }),
  ];
}
