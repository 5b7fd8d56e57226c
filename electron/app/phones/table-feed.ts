import { HOLD_MS } from '../../contract/table/beats.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { feedOf, holdBackFeed, type Feed } from '../../features/crowd/feed.ts';
import { playOnShow } from '../../features/table/play.ts';
import type { Table } from '../../features/table/table.ts';
import { feltView } from '../../features/table/views/felt-view.ts';
import type { After } from '../timers.ts';

const faceUp = ({ shown: { dealer, boxes } }: Feed): string =>
  JSON.stringify([
    dealer.cards,
    boxes.map(({ hands, net }) => [hands.map(({ cards }) => cards), net]),
  ]);

/** This laptop's table, held back for as long as the projector is still dealing it. */
export class TableFeed {
  feed: Feed | null = null;
  /** The table when the room had last seen all of it. */
  seen: Table | null = null;
  readonly #writer: EveningWriter;
  readonly #afterShowing: After;
  readonly #onChange: (feed: Feed) => void;
  readonly #onRelease: () => void;
  #read: readonly unknown[] = [];
  #turn = -1;
  #waiting: { readonly hasBeats: boolean } | null = null;

  /** `onRelease` is called when the projector has caught up, with no command to prompt it. */
  constructor(
    writer: EveningWriter,
    afterShowing: After,
    onChange: (feed: Feed) => void,
    onRelease: () => void,
  ) {
    this.#writer = writer;
    this.#afterShowing = afterShowing;
    this.#onChange = onChange;
    this.#onRelease = onRelease;
  }

  follow(): void {
    const { evening, news, revisions } = this.#writer;
    const read = [
      evening?.table,
      evening?.settings,
      revisions.of('guests', 'chips'),
      this.#waiting,
    ];
    if (!evening?.table || read.every((part, at) => part === this.#read[at])) return;
    const play = playOnShow(evening);
    const felt = feltView(play, news, evening.guests.nameOnProjector);
    const [now, before] = [feedOf(evening, play, felt), this.feed];
    const { round } = evening.table;
    const isRoomCard = round?.isRoom && round !== this.seen?.round && round.inputs.length > 0;
    if (felt.turn !== this.#turn && before) {
      const beats = felt.beats.reduce((ms, { kind }) => ms + HOLD_MS[kind], 0);
      if (beats > 0) this.#wait(beats, true);
      else if (isRoomCard || (now.round && faceUp(now) !== faceUp(before))) this.#wait(0, false);
      else this.#waiting = null;
    } else if (this.#waiting?.hasBeats && felt.beats.length === 0) this.#wait(0, false);
    this.#turn = felt.turn;
    this.#read = read.with(-1, this.#waiting);
    this.feed = this.#waiting && before ? holdBackFeed(now, before, this.#waiting.hasBeats) : now;
    if (!this.feed.unseen) this.seen = evening.table;
    this.#onChange(this.feed);
  }

  #wait(ms: number, hasBeats: boolean): void {
    const waiting = (this.#waiting = { hasBeats });
    this.#afterShowing(ms, () => {
      if (this.#waiting !== waiting) return;
      this.#waiting = null;
      this.follow();
      this.#onRelease();
    });
  }
}
