// What volunteers, the laptops that have their jobs, and guests' phones do. Each says whether it was done.
import assert from 'node:assert/strict';
import { phoneCaller } from '../../electron/app/caller.ts';

const TAKES_BACK = {
  'check-in': ({ guests }) => ['take-back-check-in', { guests }],
  'check-in-walk-in': ({ guest }) => ['take-back-check-in', { guests: [guest] }],
  donate: ({ id }) => ['reverse-donation', { donation: id }],
  ...Object.fromEntries(
    ['top-up', 'chips-out', 'chips-in', 'final-count', 'cash-out'].map((type) => [
      type,
      ({ id }) => ['reverse', { entry: id }],
    ]),
  ),
};

/** One try. The model hears the answer even if the worker does not. */
async function attempt(evening, worker, request, number = 1) {
  const { laptop } = worker;
  const isNew = laptop.isOn && !laptop.app.writer.store.hasApplied(request.id);
  evening.counts.commands++;
  const reply = await (worker.device
    ? worker.device.say({ type: 'send', request, attempt: number })
    : evening.room.passUntilDone(laptop.router.handle(laptop.caller, request)));
  evening.trace?.(worker.name, laptop.place, request, reply);
  assert.ok(!['fault', 'malformed'].includes(reply.refusal?.code), reply.refusal?.message);
  if (worker.device) assert.notEqual(reply.refusal?.code, 'pin-needed');
  if (reply.refusal?.message.includes('may yet go through'))
    evening.model.inDoubt.set(request.id, { ...request, worker });
  if (!reply.ok) return reply;
  evening.model.acknowledge(worker, request);
  if (isNew && TAKES_BACK[request.type])
    worker.entries.push({ request, run: laptop.run, at: evening.room.clock.now });
  return reply;
}

/** The answer is lost, or the command is held up. Anything may happen before the device finds out. */
async function afterLoss(evening, worker, request) {
  const isHeldUp = evening.dice(3) === 0;
  const first = isHeldUp ? { ok: false } : await attempt(evening, worker, request);
  const { run } = worker.laptop;
  await evening.mishap();
  if (!(await evening.reconnect(worker))) return first;
  const outcome = await worker.device.say({ type: 'outcome', id: request.id, attempt: 1 });
  evening.counts.lostAnswers++;
  const isInDoubt = evening.model.inDoubt.has(request.id);
  if (worker.laptop.run === run && isInDoubt)
    assert.notEqual(outcome.value, false, 'a doubt was denied');
  if (!isInDoubt && outcome.ok && (evening.model.isAlone || worker.laptop.run === run))
    assert.equal(outcome.value, first.ok, 'what a device was told of its entry');
  if (isHeldUp) assert.ok(!(await attempt(evening, worker, request)).ok, 'a late try was taken');
  return outcome.value ? outcome : attempt(evening, worker, request, 2);
}

async function enter(evening, worker, type, fields) {
  const request = worker.laptop.request(type, fields);
  const luck = worker.device ? evening.dice(8) : null;
  if (luck === 0) return (await afterLoss(evening, worker, request)).ok;
  if (luck !== 1) return (await attempt(evening, worker, request)).ok;
  const second = Promise.resolve().then(() =>
    worker.device.start({ type: 'send', request, attempt: 1 }),
  );
  const { ok } = await attempt(evening, worker, request);
  assert.equal((await second).ok, ok, 'two taps had different answers');
  evening.counts.doubleTaps++;
  return ok;
}

const payment = (evening) => ({
  currency: 'GBP',
  way: evening.pick(['cash', 'cash', 'card', 'pledge']),
});
const requestsAt = async ({ device, laptop }) =>
  device?.view.cashier?.requests ?? (await laptop.ask('guest-requests')) ?? [];

/** By task: the jobs that it is for, and what is done. */
export const WORK = {
  checkIns: [
    ['door', 'desk'],
    (evening, worker) =>
      enter(evening, worker, 'check-in', { guests: [evening.pick(evening.arriving)] }),
  ],
  walkIns: [
    ['door', 'desk'],
    async (evening, worker) => {
      const [guest, name] = [worker.laptop.world.newId(), `Ada +${evening.newFigure()}`];
      if (!(await enter(evening, worker, 'check-in-walk-in', { guest, name }))) return false;
      evening.arriving.push(guest);
      return (
        evening.dice(2) === 0 ||
        enter(evening, worker, 'name-guest', { guest, name: `Quill ${name.slice(5)}` })
      );
    },
  ],
  chips: [
    ['croupier', 'desk'],
    (evening, worker) => {
      const types = [
        'chips-out',
        'chips-out',
        'chips-in',
        ...(worker.job === 'desk' ? ['top-up'] : []),
      ];
      return enter(evening, worker, evening.pick(types), {
        guest: evening.anyGuest(),
        amount: evening.newFigure(),
      });
    },
  ],
  finalCounts: [
    ['desk'],
    (evening, worker) => {
      const [guest, type] = [
        evening.pick(evening.arriving),
        evening.pick(['final-count', 'final-count', 'cash-out']),
      ];
      return (
        !evening.model.isCounted(guest) &&
        enter(evening, worker, type, { guest, amount: evening.newFigure() })
      );
    },
  ],
  donations: [
    ['desk'],
    (evening, worker) =>
      enter(evening, worker, 'donate', {
        guest: evening.anyGuest(),
        ...{
          amount: evening.newFigure(),
          chips: evening.pick([0, 500]),
          tickets: evening.pick([0, 0, 1]),
        },
        ...payment(evening),
      }),
  ],
  cashCounts: [
    ['desk'],
    (evening, worker) =>
      worker.device &&
      enter(evening, worker, 'count-cash', {
        laptop: worker.device.view.number,
        amount: evening.newFigure(),
      }),
  ],
  requestsServed: [
    ['desk'],
    async (evening, worker) => {
      const row = evening.pick(await requestsAt(worker));
      if (!row) return false;
      const { id: request, guest, amount, chips, tickets } = row;
      const paid = [
        'donate',
        { guest: guest.id, request, amount, chips, tickets, ...payment(evening) },
      ];
      const taken = ['take-request', { request, taken: evening.dice(4) > 0 }];
      return enter(
        evening,
        worker,
        ...evening.pick([paid, paid, taken, taken, ['drop-request', { request }]]),
      );
    },
  ],
  /** Mostly their own last entry, but at times an earlier one or another's. */
  takeBacks: [
    ['door', 'desk', 'croupier'],
    async (evening, worker) => {
      const entry =
        evening.dice(4) > 0
          ? worker.entries.at(-1)
          : evening.pick(evening.pick(evening.workers).entries);
      if (!entry) return false;
      const [type, fields] = TAKES_BACK[entry.request.type](entry.request);
      const last = worker.entries.findLast(({ run }) => run === worker.laptop.run);
      const age = evening.room.clock.now - entry.at;
      const { ok, refusal } = await attempt(evening, worker, worker.laptop.request(type, fields));
      // Two check-ins of one guest are taken back by the same words.
      if (worker.device && type !== 'take-back-check-in') {
        if (entry !== last || age > 61_000) assert.ok(!ok, 'the host’s work was done by staff');
        else if (age < 59_000)
          assert.notEqual(refusal?.code, 'not-allowed', 'a slip could not be taken back');
      }
      return ok;
    },
  ],
};

export async function guestAsks(evening, hub) {
  const wish = evening.pick(['package', 'gift']);
  const asked = evening.dice(5) > 0 && { amount: evening.pick([1000, 2000]) };
  const request = hub.request(asked ? 'ask-cashier' : 'withdraw-request', {
    guest: evening.anyGuest(),
    wish,
    ...asked,
  });
  const { ok } = await hub.router.handle(phoneCaller('real'), request);
  if (ok) evening.model.acknowledge({ job: 'phone' }, request);
  return ok;
}

export async function hostReverses(evening, hub) {
  const entry = evening.pick(
    evening.model.standing.filter(({ type }) => /^(donate|chips-)/.test(type)),
  );
  if (!entry) return false;
  const request = hub.request(...TAKES_BACK[entry.type](entry));
  const host = { job: 'host', laptop: hub, entries: [] };
  return (await attempt(evening, host, request)).ok;
}
