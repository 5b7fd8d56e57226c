// The network between simulated laptops, on a clock of its own. The Yjs documents are the real ones; what
// carries them delays, loses, repeats and reorders, and is cut wherever a laptop is put on another island.
import * as Y from 'yjs';
import { outranks } from '../../electron/contract/laptops/laptop-network.ts';
import { Refused } from '../../electron/contract/refusal.ts';
import { Documents } from '../../electron/network/laptops/documents.ts';

export class Clock {
  now = 0;
  #due = [];

  after(ms, work) {
    const at = this.now + ms;
    this.#due.splice(this.#due.findLastIndex((each) => each.at <= at) + 1, 0, { at, work });
  }

  /** Does these before anything else that is due, each once the disks are at rest after the last. */
  inTurn(works) {
    this.#due.unshift(...works.map((work) => ({ at: this.now, work })));
  }

  /** `isAwaited` says whether any promise may be waiting to go on. */
  async pass(ms, isAwaited) {
    const end = this.now + ms;
    for (let atOnce = 0; this.#due[0]?.at <= end;) {
      const { at, work } = this.#due.shift();
      atOnce = at === this.now ? atOnce + 1 : 0;
      if (atOnce > 5000) throw new Error('A laptop never comes to rest');
      this.now = at;
      work();
      for (let turn = 0; turn < 12 && isAwaited(); turn++) await null;
      await this.whenIdle?.();
    }
    this.now = Math.max(this.now, end);
  }
}

class Node {
  hub = { laptop: '', generation: 0 };
  /** A new object for each connection, so that what was on its way dies with the last. */
  connection = null;

  constructor(network, place, events) {
    Object.assign(this, { network, place, events });
    this.documents = new Documents((stretch) => events.received(stretch));
    this.documents.onNew = (name, document) =>
      document.on('update', (update, origin) => {
        for (const peer of this.peers) if (peer !== origin) this.give(peer, name, update);
      });
  }

  get isHub() {
    return this.hub.laptop === this.roster?.self;
  }

  get peers() {
    if (!this.isHub) return this.connection ? [this.connection.hub] : [];
    return [...this.network.nodes].filter((it) => it !== this && it.connection?.hub === this);
  }

  carry(peer, deliver) {
    const member = this.isHub ? peer : this;
    const { connection } = member;
    this.network.carry(() => {
      if (connection && member.connection === connection && this.network.joins(this, peer))
        deliver();
    });
  }

  give(peer, name, update) {
    this.carry(peer, () => Y.applyUpdate(peer.documents.get(name), update, this));
  }

  /** What Hocuspocus does on connecting. Here it also makes good what was lost. */
  level(peer) {
    for (const [name, document] of this.documents.all) {
      const theirs = peer.documents.get(name);
      if (Y.getState(document.store, 1) > Y.getState(theirs.store, 1))
        this.give(peer, name, Y.encodeStateAsUpdate(document, Y.encodeStateVector(theirs)));
    }
  }

  /** Whether a hub would keep this laptop's connection. */
  isLetIn({ roster }) {
    return roster.room === this.roster.room && !roster.removed.includes(this.roster.self);
  }

  look() {
    if (!this.roster) return;
    const answering = [...this.network.nodes].filter(
      (it) =>
        it.isHub &&
        this.network.joins(this, it) &&
        it.roster.key === this.roster.key &&
        !this.roster.removed.includes(it.roster.self),
    );
    const current = answering.find((it) => it === this.connection?.hub && this.isLetIn(it));
    if (!current) this.hub = this.roster.hub;
    const isWelcome = (it) =>
      it === this ||
      (this.events.greeted(it.events.greet(this.roster.greeting), !outranks(this.hub, it.hub)) &&
        this.isLetIn(it));
    const hubs = current && !this.isHub ? [current] : answering.filter(isWelcome);
    for (const { hub } of hubs) if (outranks(hub, this.hub)) this.hub = hub;
    const hub = hubs.find(({ roster }) => roster.self === this.hub.laptop);
    if (hub !== this.connection?.hub) {
      this.connection = hub ? { hub } : null;
      this.events.linked(hub ? `10.0.0.${this.place}` : null);
    }
    for (const peer of this.peers) this.level(peer);
  }

  async takePart(roster) {
    this.roster = roster;
    if (outranks(roster.hub, this.hub) || roster.removed.includes(this.hub.laptop))
      [this.hub, this.connection] = [roster.hub, null];
  }

  async showCode() {}

  async report() {
    return { address: null, code: null, trouble: null, notice: null };
  }

  /** An address is 10.0.0 and a laptop's place. Any code will do. */
  async pair({ address, job, device }) {
    const hub = [...this.network.nodes].find(
      (it) => `10.0.0.${it.place}` === address && it.isHub && this.network.joins(this, it),
    );
    const reply = hub?.events.admit({ job, device }) ?? {
      refusal: { code: 'not-found', message: 'No evening answers.' },
    };
    if (!reply.ok) throw new Refused(reply.refusal.code, reply.refusal.message);
    return JSON.parse(JSON.stringify(reply.value));
  }

  async add(stretch) {
    this.documents.add(stretch);
  }

  async send(to, message) {
    const [from, hub, text] = [this.roster?.self, this.connection?.hub, JSON.stringify(message)];
    const isFor = (node) => node !== this && (to ?? node.roster.self) === node.roster.self;
    const hear = (node) => node.events.heard(from, JSON.parse(text));
    function relay() {
      if (isFor(hub)) hear(hub);
      for (const peer of hub.peers.filter(isFor)) hub.carry(peer, () => hear(peer));
    }
    if (hub === this) this.network.carry(() => this.network.nodes.has(this) && relay());
    else if (hub) this.carry(hub, relay);
  }

  async stop() {
    this.network.nodes.delete(this);
    this.connection = null;
  }
}

export class FaultyNetwork {
  nodes = new Set();
  /** By a laptop's place. Two reach each other only on one island. */
  islands = [];
  isFaulty = true;

  constructor(clock, dice) {
    Object.assign(this, { clock, dice });
    // Two laptops that began work on their real disks together would end it in either order.
    const look = () =>
      clock.inTurn([
        ...[...this.nodes].map((node) => () => this.nodes.has(node) && node.look()),
        () => clock.after(500, look),
      ]);
    clock.after(500, look);
  }

  start(place, events) {
    const node = new Node(this, place, events);
    this.nodes.add(node);
    return node;
  }

  joins(a, b) {
    const isOn = this.nodes.has(a) && this.nodes.has(b);
    return isOn && (this.islands[a.place] ?? 0) === (this.islands[b.place] ?? 0);
  }

  carry(deliver) {
    const luck = this.isFaulty ? this.dice(100) : 99;
    const copies = luck < 3 ? 0 : luck < 7 ? 2 : 1;
    for (let copy = 0; copy < copies; copy++)
      this.clock.after(1 + this.dice(luck < 10 ? 1200 : 30), deliver);
  }
}
