import type { FromStaff } from '../../contract/phone-network.ts';
import { line, parse } from '../../contract/fields.ts';
import { LONGEST_TYPED_NAME } from '../../contract/limits.ts';
import { replyWith } from '../../contract/refusal.ts';
import type { StaffMessage, StaffReply } from '../../contract/staff/messages.ts';
import type { StaffPage } from '../../contract/staff/views.ts';
import type { Evening } from '../../core/evening.ts';
import { staffAtWork, staffOf, type StaffDevice } from '../../core/laptops/members.ts';
import { everyEdit } from '../../core/records/edits.ts';
import { STAFF_VIEW_DEPENDS_ON, staffViews } from '../../evening/views/staff-view.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { missingStaff } from '../../features/laptops/sign-off.ts';
import type { PhonesContext } from './context.ts';
import { Invitations } from './invitations.ts';
import type { PhoneListener } from './phone-listener.ts';
import type { ScreenFeed } from './screen-feed.ts';
import { warmSearch } from './search-warming.ts';
import { SentCommands } from './sent-commands.ts';
import { staffPage } from './staff-page.ts';

type MessageOf<Type> = Extract<StaffMessage, { type: Type }>;

const OK = { ok: true, value: null } as const;
const UNKNOWN_KEY = { ok: false, why: 'unknown-code' } as const;
const CLOSED = {
  ok: false,
  refusal: { code: 'wrong-moment', message: 'The evening has been closed.' },
} as const;
/** The last device is served this much longer, so that it hears that its key has been ended, or that it has signed off. */
const LAST_WORD_MS = 3000;
const volunteerName = line('your first name', LONGEST_TYPED_NAME);

/** The laptop that serves the phones admits staff here, takes their work to the router, and sends each its view. */
export class StaffHost {
  readonly invitations: Invitations;
  readonly #writer: EveningWriter;
  readonly #context: PhonesContext;
  readonly #listener: PhoneListener;
  readonly #screens: ScreenFeed;
  readonly #evening: () => Evening | null;
  /** By connection: its key, and the view that it was last sent. */
  readonly #connected = new Map<string, { key: string; sent: string }>();
  readonly #commands: SentCommands;
  #wantedAt = -Infinity;
  #shownFor = '';

  /** `evening` gives the open one, or the one that has just been closed. */
  constructor(
    writer: EveningWriter,
    context: PhonesContext,
    listener: PhoneListener,
    screens: ScreenFeed,
    evening: () => Evening | null,
  ) {
    this.#writer = writer;
    this.#context = context;
    this.#listener = listener;
    this.#screens = screens;
    this.#evening = evening;
    this.invitations = new Invitations(context.uptime);
    this.#commands = new SentCommands((id) => writer.store.hasApplied(id));
  }

  /** Whether to go on listening, though the evening itself has nobody to serve. */
  get isAwaited(): boolean {
    const isSayingLastWord = this.#context.uptime() - this.#wantedAt < LAST_WORD_MS;
    return this.invitations.shown !== null || (isSayingLastWord && this.#connected.size > 0);
  }

  get page(): StaffPage {
    const keys = new Set([...this.#connected.values()].map(({ key }) => key));
    return {
      ...staffPage(this.#writer.requireOpen(), keys),
      ...this.#listener.report,
      invitation: this.invitations.shown,
    };
  }

  async hear({ connection, key, message }: FromStaff): Promise<StaffReply> {
    const evening = this.#evening();
    if (!message) this.#connected.delete(connection);
    if (!message || !evening) return { ok: false, why: 'try-again' };
    const device = staffAtWork(evening).find((each) => each.key === key);

    const reply = device
      ? await this.#hearDevice(evening, device, message)
      : message.type === 'join'
        ? this.#admit(evening, key, message)
        : UNKNOWN_KEY;
    if (reply.ok && (message.type === 'join' || message.type === 'arrive')) {
      if (this.#connected.size === 0) warmSearch(evening.guests.all(), this.#context.after);
      this.#connected.set(connection, { key, sent: '' });
    }
    // A device is sent its new view before its reply.
    if (!isQuestion(message)) this.#send([connection]);
    return reply;
  }

  /** Sends each device its view, if that has changed. */
  show(): void {
    const evening = this.#evening();
    if (!evening) return;
    const atWork = staffAtWork(evening);
    if (evening.open ? atWork.length > 0 : missingStaff(evening).length > 0)
      this.#wantedAt = this.#context.uptime();
    const shownFor = [
      this.#writer.revisions.of(...STAFF_VIEW_DEPENDS_ON),
      ...this.#context.otherAddresses(),
    ].join();
    this.#listener.admitStaff(atWork.map(({ key }) => key));
    if (shownFor === this.#shownFor) return;
    this.#shownFor = shownFor;
    this.#send([...this.#connected.keys()]);
  }

  showScreens(): void {
    const evening = this.#evening();
    const screens = (evening ? staffAtWork(evening) : []).filter(({ job }) => job === 'screen');
    this.#send(
      [...this.#connected].flatMap(([connection, { key }]) =>
        screens.some((screen) => screen.key === key) ? connection : [],
      ),
    );
  }

  forgetConnections(): void {
    this.#connected.clear();
  }

  #admit(evening: Evening, key: string, { invitation, name }: MessageOf<'join'>): StaffReply {
    const isEnded = staffOf(evening).some(({ id }) =>
      everyEdit(evening.edits, 'staffKey', id).some(({ value }) => value === key),
    );
    if (isEnded) return UNKNOWN_KEY;
    if (!evening.open) return CLOSED;
    const job = this.invitations.jobFor(invitation);
    if (!job) return { ok: false, why: 'wrong-invitation' };
    if (job !== 'screen' && name === '') return { ok: false, why: 'name-needed' };
    return replyWith(() => {
      const volunteer = job === 'screen' ? null : parse(volunteerName, name);
      this.#writer.applyOwn({ type: 'admit-staff', job, volunteer, key });
      this.invitations.show(null);
      this.show();
      this.#context.publish();
      return null;
    });
  }

  async #hearDevice(
    evening: Evening,
    device: StaffDevice,
    message: StaffMessage,
  ): Promise<StaffReply> {
    switch (message.type) {
      // The reply to the message that admitted this device may have been lost.
      case 'join':
      case 'arrive':
        return OK;
      case 'send':
        return this.#route(evening, device, message);
      case 'outcome':
        return this.#commands.outcome(message.id, message.attempt);
      case 'logo': {
        const { logo, part } = message;
        const value = device.job === 'screen' ? this.#screens.logoPart(evening, logo, part) : null;
        return { ok: true, value };
      }
      case 'time':
        return { ok: true, value: this.#context.now() };
      case 'sign-off':
        return replyWith(() => {
          this.#writer.applyOwn({ type: 'sign-off-staff', device: device.id }, evening.id);
          this.#context.publish();
          return null;
        });
    }
  }

  async #route(
    evening: Evening,
    device: StaffDevice,
    { request, attempt }: MessageOf<'send'>,
  ): Promise<StaffReply> {
    const id = idOf(request);
    const route = async (): Promise<StaffReply> =>
      evening.open ? this.#context.sendAsStaff(device, request) : CLOSED;
    return id ? this.#commands.send(id, attempt, route) : route();
  }

  #send(connections: readonly string[]): void {
    const evening = connections.length > 0 && this.#evening();
    if (!evening) return;
    const devices = new Map(staffAtWork(evening).map((device) => [device.key, device]));
    const viewOf = staffViews(evening, this.#context.otherAddresses());
    const changed = connections.flatMap((connection) => {
      const phone = this.#connected.get(connection);
      if (!phone) return [];
      const device = devices.get(phone.key);
      const picture = device?.job === 'screen' && { picture: this.#screens.picture };
      const view = JSON.stringify(device ? { ...viewOf(device), ...picture } : null);
      return view === phone.sent ? [] : [[connection, (phone.sent = view)] as const];
    });
    if (changed.length > 0) void this.#listener.network?.showOwn(changed);
  }
}

/** The router has yet to parse the request. Only a command has an id. */
function idOf(request: unknown): string | null {
  const id: unknown = typeof request === 'object' && request && 'id' in request && request.id;
  return typeof id === 'string' ? id : null;
}

const isQuestion = (message: StaffMessage): boolean =>
  message.type === 'logo' || (message.type === 'send' && !idOf(message.request));
