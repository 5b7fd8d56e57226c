// All that the page knows of the laptop, and all that it can ask of it.
import { io } from 'socket.io-client';
import { ref, shallowRef } from 'vue';
import { codeAsTyped, privateAddress } from '../../electron/contract/crowd/codes.ts';
import type { PhoneReply, PhoneRequest } from '../../electron/contract/crowd/phone-requests.ts';
import type { RoomView } from '../../electron/contract/crowd/phone-views.ts';
import { withRoomChanges } from '../../electron/contract/crowd/room-changes.ts';
import { Identity, isRefused } from './identity.ts';
import type { PhoneSocket } from '../handheld/line.ts';
import { findEvening, noteOtherLaptops } from '../handheld/other-laptops.ts';
import { isLanguageError } from './language-files.ts';
import { roomLanguage } from './language.ts';
import { Outbox } from './outbox.ts';
import { recall, remember } from '../handheld/storage.ts';

const RECONNECT_MS = { least: 500, most: 3000, afterTheClose: 60_000 } as const;
const CONNECT_MS = 8000;
const SEARCH_MS = 3000;
const BUSY_MS = 1000;
const NOBODY: PhoneReply = { ok: false, why: 'unknown-code' };

export const room = shallowRef<RoomView | null>(null);
/** The `performance.now()` at which the game was last heard of, from which its clock runs. */
export const roomHeardAt = ref(0);
/** It is `on` once the laptop has answered for this phone's code, if it has one. */
export const link = ref<'connecting' | 'on' | 'lost'>('connecting');

// Socket.IO starts by polling, and moves to a WebSocket only where one passes.
const socket: PhoneSocket = io({
  reconnectionDelay: RECONNECT_MS.least,
  reconnectionDelayMax: RECONNECT_MS.most,
  timeout: CONNECT_MS,
});
const identity = new Identity(socket, () => void outbox.run());
const outbox = new Outbox(
  () => socket.connected,
  async () => {
    const isReady = await identity.arriveIfDue();
    if (isReady && socket.connected) link.value = 'on';
    return isReady;
  },
);
let followed = Number(recall('table'));

export const own = identity.own;
export const code = identity.code;
export const isCodeRemembered = identity.isCodeRemembered;
export const codeWasRefused = identity.codeWasRefused;
export const wasKeptApart = identity.wasKeptApart;

const unlessBusy = (reply: PhoneReply): PhoneReply | null =>
  isRefused(reply, 'try-again') ? null : reply;

/** Never rejects: the request is sent again until it has a real answer. A replaced bet gets the later one's. */
export function send(request: PhoneRequest): Promise<PhoneReply> {
  return outbox.add({
    isBet: request.type === 'bet',
    async attempt() {
      const reply = identity.hasArrived ? await identity.line.request(request) : NOBODY;
      // The last of a guest's quick taps is the one that they mean.
      return isRefused(reply, 'too-fast') && request.type !== 'name' ? null : unlessBusy(reply);
    },
  });
}

/** As `send`, for what a whole room may ask at once. While the laptop is busy it waits aside, so that a bet or an answer goes first. */
export async function sendPatiently(request: PhoneRequest): Promise<PhoneReply> {
  const asker = code.value;
  const attempt = async (): Promise<PhoneReply> =>
    identity.hasArrived && code.value === asker ? identity.line.request(request) : NOBODY;
  for (;;) {
    const reply = await outbox.add({ attempt });
    if (!isRefused(reply, 'try-again') && !isRefused(reply, 'too-fast')) return reply;
    // Phones that were turned away together must not all come back together.
    await new Promise((resolve) => setTimeout(resolve, BUSY_MS * (0.5 + Math.random())));
  }
}

export const joinByName = (name: string): Promise<PhoneReply> =>
  outbox.add({ attempt: () => identity.joinByName(name).then(unlessBusy) });

export const joinByCode = (typed: string): Promise<PhoneReply> =>
  outbox.add({ attempt: () => identity.joinByCode(codeAsTyped(typed)).then(unlessBusy) });

/** The phone connects afresh, so that the laptop does not take its next guest for the same person. */
export function forgetCode(): void {
  identity.forget();
  outbox.answerAll(NOBODY);
  socket.disconnect().connect();
}

export function follow(table: number): void {
  remember('table', String((followed = table)));
  if (socket.connected) socket.emit('follow', table);
}

function isEveningClosed(): boolean {
  const moment = room.value?.moment;
  return moment?.kind === 'goodnight' && moment.isClosed;
}

async function moveIfTakenOver(): Promise<void> {
  if (link.value !== 'lost' || isEveningClosed()) return;
  const address = await findEvening();
  if (!address || socket.connected) return;
  clearInterval(searching);
  location.replace(code.value ? privateAddress(`${address}?moved`, code.value) : address);
}

const searching = setInterval(() => void moveIfTakenOver(), SEARCH_MS);

socket.on('connect', () => {
  if (followed) socket.emit('follow', followed);
});
socket.on('connect_error', () => (link.value = 'lost'));
socket.on('disconnect', (reason) => {
  if (reason !== 'io client disconnect') link.value = 'lost';
});
socket.on('views', (changes) => {
  if (!changes) return;
  if (changes.game) roomHeardAt.value = performance.now();
  room.value = withRoomChanges(room.value, changes);
  roomLanguage.value = room.value?.language;
  noteOtherLaptops(room.value);
  const { least, most, afterTheClose } = RECONNECT_MS;
  socket.io.reconnectionDelay(isEveningClosed() ? afterTheClose : least);
  socket.io.reconnectionDelayMax(isEveningClosed() ? afterTheClose : most);
});
// A browser never asks again for a script that it once failed to fetch. A language's file has a way round that.
addEventListener('vite:preloadError', ({ payload }) => {
  // Whatever asked for the script hears of the error only after this event.
  setTimeout(() => {
    if (isLanguageError(payload)) return;
    if (socket.connected) location.reload();
    else socket.once('connect', () => location.reload());
  });
});
// A phone whose screen was locked may have a dead connection that nothing reports.
document.addEventListener('visibilitychange', () => {
  if (document.visibilityState === 'visible') socket.disconnect().connect();
});
