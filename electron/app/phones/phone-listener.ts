import type { PhoneEvents, PhoneNetwork, Serving } from '../../contract/phone-network.ts';
import type { RoomView } from '../../contract/crowd/phone-views.ts';
import type { PhonesPage } from '../../contract/crowd/views.ts';
import type { PhonesContext } from './context.ts';

const NOT_LISTENING = { address: null, reach: 'untried' } as const;

/** These counts change with every tap in the room, so they go out once a second. */
const COUNTS = new Set(['backersNext', 'next', 'answered', 'msLeft', 'tally']);

/** Runs the phones' server for as long as it is wanted, and sends it only what it lacks. */
export class PhoneListener {
  report: Pick<PhonesPage, 'address' | 'reach'> = NOT_LISTENING;
  network: PhoneNetwork | null = null;
  readonly #context: PhonesContext;
  readonly #events: Omit<PhoneEvents, 'warn'>;
  readonly #onStopped: () => void;
  readonly #rooms = new Map<number, { whole: string; withoutCounts: string }>();
  #codes: ReadonlyMap<string, string> = new Map();
  readonly #staffKeys = new Set<string>();

  constructor(context: PhonesContext, events: Omit<PhoneEvents, 'warn'>, onStopped: () => void) {
    this.#context = context;
    this.#events = events;
    this.#onStopped = onStopped;
  }

  /** To be called every second, since the laptop's address can change. */
  listen(serving: Serving): void {
    const { log, phoneNetwork } = this.#context;
    const choices = this.#context.choices();
    if (!choices) return void this.stop();
    const network = (this.network ??= phoneNetwork(
      { ...this.#events, warn: (line) => log.warn(line) },
      () => {
        log.error('The phones’ server stopped, and is being started again');
        void this.stop();
      },
    ));
    if (!serving.hasGuests) this.#rooms.clear();
    network.listen(choices, serving).then(
      (report) => network === this.network && (this.report = report),
      (error: unknown) =>
        network === this.network && log.warn('Could not listen for phones', error),
    );
  }

  admit(codes: ReadonlyMap<string, string>): void {
    if (!this.network || codes === this.#codes) return;
    const added = [...codes.keys()].filter((code) => !this.#codes.has(code));
    this.#codes = codes;
    if (added.length > 0) void this.network.addCodes(added);
  }

  admitStaff(keys: readonly string[]): void {
    const added = this.network ? keys.filter((key) => !this.#staffKeys.has(key)) : [];
    for (const key of added) this.#staffKeys.add(key);
    if (added.length > 0) void this.network?.addCodes(added);
  }

  /** Gives whether any room's view has changed in more than its counts. */
  showRooms(rooms: readonly (readonly [number, RoomView])[], withCounts: boolean): boolean {
    let hasNews = false;
    const changed = rooms.filter(([number, room]) => {
      const now = {
        whole: JSON.stringify(room),
        withoutCounts: JSON.stringify(room, (key, value: unknown) =>
          COUNTS.has(key) ? undefined : value,
        ),
      };
      const sent = this.#rooms.get(number);
      const isNews = now.withoutCounts !== sent?.withoutCounts;
      hasNews ||= isNews;
      return (isNews || (withCounts && now.whole !== sent.whole)) && this.#rooms.set(number, now);
    });
    if (changed.length > 0) void this.network?.showRooms(changed);
    return hasNews;
  }

  async stop(): Promise<void> {
    const { network } = this;
    if (!network) return;
    [this.network, this.report, this.#codes] = [null, NOT_LISTENING, new Map()];
    this.#rooms.clear();
    this.#staffKeys.clear();
    this.#onStopped();
    await network.stop();
  }
}
