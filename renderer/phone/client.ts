import { io } from 'socket.io-client';
import { shallowRef } from 'vue';
import type { PhoneReply, PhoneRequest } from '../../electron/contract/crowd/phone-requests.ts';
import type { Backing, OwnView, RoomView } from '../../electron/contract/crowd/phone-views.ts';
import type { Move } from '../../electron/contract/table/controls.ts';

const ANSWER_MS = 4000;
const NOTICE_MS = 5000;
const NO_ANSWER = 'That did not get through. Check your Wi-Fi, and try again.';

export const room = shallowRef<RoomView>();
export const own = shallowRef<OwnView>();
export const isConnected = shallowRef(false);
export const notice = shallowRef('');

const socket = io({
  transports: ['websocket'],
  reconnectionDelay: 500,
  reconnectionDelayMax: 3000,
  timeout: ANSWER_MS,
});
let noticeTimer: number | undefined;

async function sendQuietly(request: PhoneRequest): Promise<PhoneReply> {
  const unanswered = { ok: false, refusal: { code: 'fault', message: NO_ANSWER } } as const;
  // A tap that waited for the Wi-Fi would be for a hand long gone.
  if (!socket.connected) return unanswered;
  return socket
    .timeout(ANSWER_MS)
    .emitWithAck('request', request)
    .catch(() => unanswered) as Promise<PhoneReply>;
}

async function send(request: PhoneRequest): Promise<PhoneReply> {
  const reply = await sendQuietly(request);
  clearTimeout(noticeTimer);
  notice.value = reply.ok ? '' : reply.refusal.message;
  noticeTimer = setTimeout(() => (notice.value = ''), NOTICE_MS);
  return reply;
}

function showAtOnce(changes: Partial<OwnView>): void {
  own.value &&= { ...own.value, ...changes };
}

export async function giveCode(secret: string): Promise<void> {
  if ((await send({ type: 'hello', secret })).ok) localStorage.setItem('secret', secret);
}

export async function giveName(name: string): Promise<void> {
  const reply = await send({ type: 'name', name });
  if (reply.ok && reply.value) localStorage.setItem('secret', reply.value);
}

export function followTable(table: number): void {
  localStorage.setItem('table', String(table));
  void send({ type: 'follow', table });
}

export async function backBox(backing: Backing): Promise<void> {
  if ((await send({ type: 'back', ...backing })).ok) showAtOnce({ backingNext: backing });
}

export async function vote(table: number, key: string, move: Move): Promise<void> {
  if ((await send({ type: 'vote', table, key, move })).ok) showAtOnce({ vote: { key, move } });
}

export const setWaiting = (join: boolean): void => void send({ type: 'queue', join });

/** A guest's code is taken out of the address, so that it is not passed on with the page. */
async function takeCode(): Promise<void> {
  const code = location.hash.slice(1, 65);
  if (!code || !socket.connected) return;
  await giveCode(code);
  if (socket.connected) history.replaceState(null, '', '/');
}

socket.on('room', (view: RoomView) => (room.value = view));
socket.on('own', (view: OwnView) => (own.value = view));
socket.on('disconnect', () => (isConnected.value = false));
socket.on('connect', async () => {
  const [backing, table] = [own.value?.backingNext, Number(localStorage.getItem('table'))];
  isConnected.value = true;
  if (table) void sendQuietly({ type: 'follow', table });
  const known = await sendQuietly({ type: 'hello', secret: localStorage.getItem('secret') });
  if (!known.ok) await sendQuietly({ type: 'hello', secret: null });
  await takeCode();
  // A laptop that has restarted has forgotten which box this phone backs.
  const isKept =
    own.value?.backingNext ?? own.value?.backingNow.find(({ box }) => box === backing?.box);
  if (backing && known.ok && !isKept) await backBox(backing);
});
addEventListener('hashchange', () => void takeCode());
// A phone whose screen was locked may have a dead connection that nothing reports.
document.addEventListener('visibilitychange', () => {
  if (document.visibilityState === 'visible') socket.disconnect().connect();
});
