import * as Y from 'yjs';
import type { Stretch } from '../../contract/laptops/laptop-network.ts';

const LIST = 'updates';
/**
 * One run of one laptop writes each document, so its Yjs id need tell it from nobody. With the same id
 * everywhere, any laptop can make a document again from its own rows, and it is the same document.
 */
const AUTHOR = 1;
const READER = 2;
const FROM_THE_APP = Symbol('app');

export const lengthOf = (document: Y.Doc): number => document.getArray(LIST).length;

/** This laptop's copies of the Yjs documents. Each is one list, which only grows. */
export class Documents {
  readonly all = new Map<string, Y.Doc>();
  onNew: (name: string, document: Y.Doc) => void = () => undefined;
  readonly #onReceived: (stretch: Stretch) => void;

  constructor(onReceived: (stretch: Stretch) => void) {
    this.#onReceived = onReceived;
  }

  get(name: string): Y.Doc {
    const known = this.all.get(name);
    if (known) return known;
    const document = Object.assign(new Y.Doc(), { clientID: READER });
    const list = document.getArray<string>(LIST);
    let seen = 0;
    document.on('update', (_update, origin) => {
      if (origin !== FROM_THE_APP && list.length > seen)
        this.#onReceived({ document: name, from: seen, updates: list.slice(seen) });
      seen = list.length;
    });
    this.all.set(name, document);
    this.onNew(name, document);
    return document;
  }

  add({ document: name, from, updates }: Stretch): void {
    const document = this.get(name);
    const lacking = updates.slice(lengthOf(document) - from);
    document.clientID = AUTHOR;
    document.transact(() => document.getArray(LIST).push(lacking), FROM_THE_APP);
    document.clientID = READER;
  }
}

/** Checks that a Yjs update only adds to the end of the list, and that all it adds is sound. */
export function onlyAppends(
  update: Uint8Array,
  to: Y.Doc,
  isSound: (text: string) => boolean,
): boolean {
  const { structs, ds: deletions } = Y.decodeUpdate(update);
  const appends = (item: (typeof structs)[number]): boolean => {
    if (!(item instanceof Y.Item) || !(item.content instanceof Y.ContentAny)) return false;
    const { id, origin, rightOrigin, parent, parentSub, content } = item;
    const follows =
      id.clock === 0
        ? (parent as unknown) === LIST
        : origin?.client === AUTHOR && origin.clock === id.clock - 1;
    const fresh: unknown[] = content.arr.slice(Math.max(0, lengthOf(to) - id.clock));
    return (
      id.client === AUTHOR &&
      follows &&
      !rightOrigin &&
      !parentSub &&
      fresh.every((text) => typeof text === 'string' && isSound(text))
    );
  };
  return deletions.clients.size === 0 && structs.every(appends);
}
