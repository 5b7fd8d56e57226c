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

/** Runs in the page. A new connection starts by polling, so none can be made while its requests go astray. */
function misdirectPolls() {
  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method, url, ...rest) {
    open.call(this, method, sessionStorage.lost ? '/nowhere' : url, ...rest);
  };
}

/** The phone's connection can be made to lose, with no sign, all that goes `up` or all that comes `down`. */
export function faultyWiFi() {
  let [phone, lost, isUpgraded] = [null, '', false];
  const set = (way) => phone.evaluate((it) => (sessionStorage.lost = it), (lost = way));
  async function fit(page) {
    phone = page;
    await phone.addInitScript(misdirectPolls);
    await phone.routeWebSocket(/./, (socket) => {
      const laptop = socket.connectToServer();
      socket.onMessage((message) => {
        // Engine.IO's packet 5 ends the move from polling.
        isUpgraded ||= message === '5';
        if (lost !== 'up') laptop.send(message);
      });
      laptop.onMessage((message) => lost === 'down' || socket.send(message));
    });
  }
  async function lose(way) {
    await expect.poll(() => isUpgraded).toBe(true);
    isUpgraded = false;
    await set(way);
  }
  return { fit, lose, mend: () => set('') };
}
