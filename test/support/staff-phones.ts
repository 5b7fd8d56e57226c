// Volunteers' phones, in a real browser beside the real app.
import { staffAddress } from '../../electron/contract/staff/views.ts';
import { expect } from './fixtures.ts';
import { raising } from './fundraiser.ts';
import { hostPhones } from './phone-host.ts';

const GUESTS = [
  { name: 'Ada Okafor', team: 'Accounts' },
  { name: 'Ben Okafor', team: 'Accounts' },
  { name: 'Tom Hale', team: '6' },
];

const PACKAGES = [
  { amount: 1000, chips: 1000, tickets: 0 },
  { amount: 2000, chips: 2500, tickets: 0 },
];

/** Cy is here, and the others have yet to come. */
function fundraiser(casino) {
  casino.open({ guests: ['Cy'] }).change({ title: 'The Winter Ball' });
  raising(casino.send('import-guests', { guests: GUESTS }));
  casino.send('change-cause', { cause: { package: { place: 2, changes: null } } });
  for (const [place, changes] of PACKAGES.entries())
    casino.send('change-cause', { cause: { package: { place, changes } } });
}

export async function hostStaff(app, phoneAt) {
  const host = await hostPhones(app, fundraiser);
  async function invite(job) {
    await host.send('invite-staff', { job });
    return (await host.ask('staff')).invitation.code;
  }
  const invitation = async (job) => staffAddress(host.address, await invite(job));

  /** `prepare` is given the page before it loads. */
  async function hire(job, prepare = async () => {}) {
    const phone = await phoneAt('about:blank');
    await prepare(phone);
    await phone.goto(await invitation(job));
    await phone.getByLabel('Your first name').fill('Sam');
    await phone.button('Start work').click();
    await expect(phone.header).toContainText('Sam');
    const field = phone.getByLabel('Find a guest');
    const sheet = phone.getByRole('dialog');
    const press = (name) => sheet.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    return Object.assign(phone, {
      field,
      sheet,
      press,
      chosen: phone.getByRole('button', { pressed: true }),
      lastEntry: phone.part('Your last entry').filter({ visible: true }),
      async sell(name, amount, way = 'Cash') {
        await field.fill(name);
        await expect(phone.chosen).toContainText(name);
        await phone.button(amount).click();
        await press(way);
      },
    });
  }
  const donations = async () => (await host.ask('donations', { limit: 10 })).rows;
  return { ...host, invite, invitation, hire, donations };
}

/** The phone's WebSocket can be made to lose what goes `up` or comes `down`. Meanwhile nothing connects. */
export function faultyWiFi() {
  const loses = { up: false, down: false };
  let isUpgraded = false;
  async function fit(phone) {
    await phone.route(/socket\.io/, (route) =>
      loses.up || loses.down ? route.abort() : route.continue(),
    );
    await phone.routeWebSocket(/./, (page) => {
      const laptop = page.connectToServer();
      isUpgraded = false;
      page.onMessage((message) => {
        isUpgraded ||= message === '5';
        if (!loses.up) laptop.send(message);
      });
      laptop.onMessage((message) => loses.down || page.send(message));
    });
  }
  return {
    fit,
    async lose(way) {
      await expect.poll(() => isUpgraded).toBe(true);
      loses[way] = true;
    },
    mend: () => Object.assign(loses, { up: false, down: false }),
  };
}
