// Staff devices in a virtual room, with no socket between them and the laptop that serves them.
import assert from 'node:assert/strict';
import { CODE_LENGTH, CODE_LETTERS } from '../../electron/contract/crowd/codes.ts';
import { questionSchema } from '../../electron/contract/requests.ts';
import { staffMessageSchema } from '../../electron/contract/staff/messages.ts';

const QUESTIONS = questionSchema.options.map(({ shape }) => shape.type.value);
const asSent = (value) => JSON.parse(JSON.stringify(value));

/** Stands in for the phones' server, which has tests of its own. It is `laptop.server` while it listens. */
export function virtualServer(laptop, events) {
  const server = {
    events,
    keys: new Set(),
    devices: new Map(),
    async listen() {
      laptop.server = server;
      return { address: `http://${laptop.address}:7800/`, reach: 'reached' };
    },
    addCodes: async (codes) => codes.forEach((code) => server.keys.add(code)),
    showRooms() {},
    giveWay() {},
    showOwn: async (views) =>
      views.forEach(([connection, view]) => server.devices.get(connection)?.show(JSON.parse(view))),
    async stop() {
      if (laptop.server === server) laptop.server = null;
    },
  };
  return server;
}

export class VirtualDevice {
  view = null;
  /** Every view and reply that it has been sent. */
  heard = [];
  #server = null;

  constructor(room) {
    const dice = (room.deviceWorld ??= room.laptops[0].world);
    this.room = room;
    this.key = Array.from(
      { length: CODE_LENGTH },
      () => CODE_LETTERS[dice.randomBelow(CODE_LETTERS.length)],
    ).join('');
  }

  get isConnected() {
    return Boolean(this.laptop?.isOn && this.#server && this.laptop.server === this.#server);
  }

  show(view) {
    this.heard.push((this.view = view));
  }

  hangUp() {
    if (this.isConnected) {
      this.#server.devices.delete(this.connection);
      void this.#server.events.heardStaff({
        connection: this.connection,
        key: this.key,
        message: null,
      });
    }
    this.#server = null;
  }

  #connect(laptop) {
    this.hangUp();
    [this.laptop, this.#server] = [laptop, laptop.isOn && laptop.server];
    this.connection = laptop.world.newId();
    if (this.#server) this.#server.devices.set(this.connection, this);
  }

  join(laptop, invitation, name = '') {
    this.#connect(laptop);
    return this.say({ type: 'join', invitation, name });
  }

  /** On a new connection. The real server turns away a key that it has not been given. */
  async arrive(laptop = this.laptop) {
    this.#connect(laptop);
    if (this.#server && !this.#server.keys.has(this.key)) {
      this.hangUp();
      return { ok: false, why: 'unknown-code' };
    }
    return this.say({ type: 'arrive' });
  }

  /** The room's time does not pass meanwhile. */
  async start(message) {
    if (!this.isConnected) return { ok: false, why: 'cut-off' };
    const reply = await this.#server.events.heardStaff({
      connection: this.connection,
      key: this.key,
      message: staffMessageSchema.parse(asSent(message)),
    });
    this.heard.push(asSent(reply));
    return this.heard.at(-1);
  }

  say(message) {
    return this.room.passUntilDone(this.start(message));
  }

  request(type, fields) {
    return { type, ...(!QUESTIONS.includes(type) && { id: this.laptop.world.newId() }), ...fields };
  }

  send(type, fields, attempt = 1) {
    return this.say({ type: 'send', request: this.request(type, fields), attempt });
  }

  /** Gives a question's answer, or a command's id. */
  async does(type, fields) {
    const request = this.request(type, fields);
    const reply = await this.say({ type: 'send', request, attempt: 1 });
    assert.ok(reply.ok, `${type}: ${reply.refusal?.message ?? reply.why}`);
    return request.id ?? reply.value;
  }

  async refusal(type, fields) {
    return (await this.send(type, fields)).refusal;
  }
}

export async function invitationTo(hub, job, pin) {
  await hub.does('invite-staff', { job }, pin);
  return (await hub.ask('staff')).invitation.code;
}

export async function hired(hub, job, name = 'Sam', pin = undefined) {
  const device = new VirtualDevice(hub.room);
  assert.deepEqual(await device.join(hub, await invitationTo(hub, job, pin), name), {
    ok: true,
    value: null,
  });
  return device;
}
