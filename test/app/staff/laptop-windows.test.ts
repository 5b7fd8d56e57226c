// A door's or a croupier's laptop stores every record. Its window must be sent the same, whatever the money.
import { expect, test } from 'vitest';
import { COMMANDS } from '../../../electron/evening/features.ts';
import { gift, idsOf, roomWith } from '../../support/crossings.ts';
import { everyRequest } from '../../support/every-request.ts';

const PIN = '2468';

/** A command may wait for another laptop, and the room's time passes meanwhile. */
function send(laptop, request) {
  const reply = laptop.router.handle(laptop.caller, request);
  return request.type in COMMANDS ? laptop.room.passUntilDone(reply) : reply;
}

/** Every view and reply, at work, after the close and after a restart. The PIN is never given. */
async function sentToWindow(job, pounds) {
  const [room, hub, laptop, desk] = await roomWith(job, 'desk');
  const [guest] = idsOf(hub, 'Ada');
  const { id: evening } = hub.state;
  const sent = [];
  const views = new Set();
  const watch = () => laptop.app.watch(() => views.add(laptop.app.dealerView()));
  watch();
  await hub.does('change-cause', { cause: { opening: 100 * pounds, goal: 1000 * pounds } });
  const donation = await desk.does('donate', gift(pounds, { guest, chips: 100 }));
  await hub.does('donate', gift(pounds, { guest, way: 'pledge' }));
  if (job === 'door') await hub.does('chips-out', { guest, amount: pounds });
  // The two counts differ, which puts a decision about money before the host.
  room.cutOff(desk);
  await hub.does('count-cash', { laptop: 1, amount: 100 * pounds });
  await desk.does('count-cash', { laptop: 1, amount: 200 * pounds });
  await room.heal();
  await hub.does('set-pin', { newPin: PIN });

  async function tryEverything() {
    await room.pass();
    laptop.chosen = `${laptop.folder}/saved`;
    const isKnown = { evening, guest, donation, text: 'a', limit: 20 };
    const requests = everyRequest({ guests: { text: '' }, warnings: { about: 'everything' } });
    for (const request of requests.filter(({ type }) => !PASSED_OVER.includes(type))) {
      const known = Object.entries(isKnown).filter(([field, value]) => value && field in request);
      const asked = {
        ...request,
        ...Object.fromEntries(known),
        ...(request.id && { id: laptop.world.newId() }),
      };
      sent.push([request.type, await send(laptop, asked)]);
      // Some questions can also be asked of a closed evening.
      if (!request.id) sent.push([request.type, await send(laptop, { ...asked, evening })]);
    }
    sent.push(['view', laptop.app.dealerView()]);
    expect(laptop.suggested).toBeUndefined();
  }
  await tryEverything();
  await hub.does('close-session', {}, PIN);
  await tryEverything();
  await laptop.die();
  await laptop.launch();
  watch();
  await tryEverything();
  return JSON.parse(JSON.stringify([sent, [...views]]).replaceAll(laptop.folder, ''));
}

/** These put a made-up evening in the window, or wait for other hubs to answer. */
const PASSED_OVER = ['start-practice', 'rehearse', 'evenings-nearby'];

test.each(['door', 'croupier'])(
  'a %s’s window is sent no money',
  { timeout: 60_000 },
  async (job) => {
    const sent = await sentToWindow(job, 317);
    expect(JSON.stringify(sent)).toContain('Ada');
    expect(JSON.stringify(sent)).not.toMatch(/£|GBP|31700/);
    expect(await sentToWindow(job, 529)).toEqual(sent);
  },
);
