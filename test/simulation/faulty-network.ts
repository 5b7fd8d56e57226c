// The network between simulated laptops, on a clock of its own. The Yjs documents are the real ones; what
// carries them delays, loses, repeats and reorders, and is cut wherever a laptop is put on another island.
import * as Y from 'yjs';
import { Documents } from '../../electron/network/laptops/documents.ts';

const outranks = (a, b) => (a.generation - b.generation || Number(a.laptop > b.laptop)) > 0;

export class Clock {
  now = 0;
  #due = [];

  after(ms, work) {
    const at = this.now + ms;
    this.#due.splice(this.#due.findLastIndex((each) => each.at <= at) + 1, 0, { at, work });
  }

  /** `isAwaited` says whether any promise may be waiting to go on. */
  async pass(ms, isAwaited) {
    const end = this.now + ms;
    while (this.#due[0]?.at <= end) {
      const { at, work } = this.#due.shift();
      this.now = at;
      work();
      for (let turn = 0; turn < 12 && isAwaited(); turn++) await null;
    }
    this.now = end;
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

  look() {
    if (!this.roster) return;
    const knows = (node) => node.roster.paired.some(({ id }) => id === this.roster.self);
    const hubs = [...this.network.nodes].filter(
      (it) =>
        it.isHub &&
        this.network.joins(this, it) &&
        knows(it) &&
        !this.roster.removed.includes(it.roster.self),
    );
    if (!hubs.includes(this.connection?.hub)) this.hub = this.roster.hub;
    for (const { hub } of this.connection && !this.isHub ? [] : hubs)
      if (outranks(hub, this.hub)) this.hub = hub;
    const hub = hubs.find(({ roster }) => roster.self === this.hub.laptop);
    if (hub !== this.connection?.hub) {
      this.connection = hub ? { hub } : null;
      this.events.linked(hub ? `10.0.0.${this.place}` : null);
    }
    for (const peer of this.peers) this.level(peer);
  }

  async takePart(roster) {
    this.roster = roster;
    if (outranks(roster.hub, this.hub)) [this.hub, this.connection] = [roster.hub, null];
  }

  async add(stretch) {
    this.documents.add(stretch);
  }

  async send(to, message) {
    const [from, hub, text] = [this.roster.self, this.connection?.hub, JSON.stringify(message)];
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
    const look = () => {
      for (const node of this.nodes) node.look();
      clock.after(500, look);
    };
    look();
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
