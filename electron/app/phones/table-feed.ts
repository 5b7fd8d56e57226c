import { HOLD_MS } from '../../contract/table/beats.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { feedOf, holdBackFeed, type Feed } from '../../features/crowd/feed.ts';
import { playOnShow } from '../../features/table/play.ts';
import type { Table } from '../../features/table/table.ts';
import { feltView } from '../../features/table/views/felt-view.ts';
import type { After } from '../timers.ts';
import { feltPhase, phoneRoulette } from '../../features/roulette/views.ts';
import type { Play } from '../../features/table/index.ts';

const faceUp = ({ shown: { dealer, boxes } }: Feed): string =>
  JSON.stringify([
    dealer.cards,
    boxes.map(({ hands, net }) => [hands.map(({ cards }) => cards), net]),
  ]);

/** Nobody backs a box at roulette. */
function withRoulette(feed: Feed, play: Play): Feed {
  if (play.table.crowd.game !== 'roulette') return feed;
  const boxes = feed.shown.boxes.map((box) => ({ ...box, isPlayingNext: false }));
  return {
    ...feed,
    shown: { ...feed.shown, boxes, phase: feltPhase(play.table), roulette: phoneRoulette(play) },
  };
}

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
    const [now, before] = [withRoulette(feedOf(evening, play, felt), play), this.feed];
    const { round } = evening.table;
    const isRoomsNews =
      round !== this.seen?.round &&
      (round?.spin?.pocket || (round?.isRoom && round.inputs.length > 0));
    if (felt.turn !== this.#turn && before) {
      const beats = felt.beats.reduce((ms, { kind }) => ms + HOLD_MS[kind], 0);
      if (beats > 0) this.#wait(beats, true);
      else if (isRoomsNews || (now.round && faceUp(now) !== faceUp(before))) this.#wait(0, false);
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
