// Run in a network namespace of its own, where it is the router. Each laptop has a namespace within.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as soon } from 'node:timers/promises';
import { DEFAULT_SETTINGS } from '../../../electron/features/settings/defaults.ts';

const run = (line) => execFileSync('sh', ['-c', line]);
run('ip link add name router type bridge mcast_snooping 0 && ip link set dev router up');

async function laptop(number) {
  const folder = mkdtempSync(join(process.argv[2], 'laptop-'));
  const script = join(import.meta.dirname, 'laptop.ts');
  const child = spawn('unshare', ['-n', process.execPath, script, folder], {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  await once(child, 'message');
  const [port, inside] = [`port${number}`, `nsenter -t ${child.pid} -n`];
  run(
    `ip link add name ${port} type veth peer name eth0 netns ${child.pid} && ip link set dev ${port} master router up`,
  );
  run(`${inside} ip link set dev lo up && ${inside} ip link set dev eth0 up`);
  const send = async (...request) => (child.send(request), (await once(child, 'message'))[0]);
  const self = {
    send,
    async does(...request) {
      const reply = await send(...request);
      assert.ok(reply.ok, JSON.stringify(reply));
      return reply.value;
    },
    link: async () => (await send('view')).status.link,
    ada: async () => (await self.does('guests', { text: 'Ada', limit: 1 })).guests[0],
    moveTo: (last) =>
      run(
        `${inside} ip address flush dev eth0 && ${inside} ip address add 192.168.8.${last}/24 dev eth0`,
      ),
    /** Its cable stays in, so neither end is told. */
    cutOff: () => run(`ip link set dev ${port} nomaster`),
    reconnect: () => run(`ip link set dev ${port} master router`),
  };
  self.moveTo(number);
  return self;
}

async function until(what, isSo) {
  while (!(await isSo())) await soon();
  console.log(what);
}

const [hub, desk] = await Promise.all([laptop(1), laptop(2)]);
await hub.does('start-session', { settings: { ...DEFAULT_SETTINGS, title: 'Zoë’s Ball' } });
await hub.does('add-guest', { name: 'Ada' });
await hub.does('more-laptops', { on: true });
let found;
await until('found', async () => (found = await desk.does('evenings-nearby')).length > 0);
assert.deepEqual(found, [{ title: 'Zoë’s Ball', address: '192.168.8.1' }]);
const code = (await hub.does('laptops')).code.digits;
await desk.does('join-evening', { address: found[0].address, code, job: 'desk' });
await until('joined', desk.ada);

const { id: guest } = await desk.ada();
const bothHave = (chips) => async () =>
  [(await hub.ada()).finalChips, (await desk.ada()).finalChips].every((it) => it === chips);
desk.cutOff();
await desk.does('top-up', { guest, amount: 100 });
await hub.does('top-up', { guest, amount: 20 });
assert.equal((await desk.send('chips-out', { guest, amount: 5 })).refusal.code, 'out-of-reach');
await until(
  'cut off',
  async () => (await desk.link()) === 'cut-off' && (await hub.link()) === 'missing',
);
desk.reconnect();
await until('healed', bothHave(1120));

hub.moveTo(77);
await hub.does('top-up', { guest, amount: 3 });
await until('followed the hub’s new address', bothHave(1123));

const crowded = await laptop(3);
await crowded.send('take-port', 5353);
await crowded.does('start-session', { settings: DEFAULT_SETTINGS });
await crowded.does('more-laptops', { on: true });
await until('went on without discovery', async () =>
  (await crowded.does('laptops')).notice?.includes('type its address'),
);
const late = await laptop(4);
await late.send('take-port', 5353);
assert.deepEqual(await late.does('evenings-nearby'), []);
await late.does('join-evening', {
  address: '192.168.8.3',
  code: (await crowded.does('laptops')).code.digits,
  job: 'desk',
});
await until('joined by address', async () => (await late.link()) === 'linked');
process.exit();
