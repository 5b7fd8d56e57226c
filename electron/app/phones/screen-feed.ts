import { z } from 'zod';
import type { CrowdView } from '../../contract/crowd/views.ts';
import type { Board } from '../../contract/projector-view.ts';
import type { LogoPart, ScreenPicture } from '../../contract/staff/screen-view.ts';
import type { Strategy } from '../../contract/table/odds.ts';
import type { Rules } from '../../contract/table/rules.ts';
import type { Evening } from '../../core/evening.ts';
import { guestAsSeen, type Seen } from '../../evening/phone-views/seen.ts';
import { boardsOf } from '../../evening/views/leaderboards.ts';
import { screenView } from '../../evening/views/screen-view.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import type { Feed } from '../../features/crowd/feed.ts';
import { logosIn } from '../../features/show/logos.ts';
import { paced } from '../pacing.ts';
import type { PhonesContext } from './context.ts';
import { TABLE_GONE_MS, type OwnLaptop } from './phone-host.ts';
import { RoomSight } from './room-sight.ts';
import { hasScreens } from './serving.ts';

const PACE_MS = 500;
/** This is a multiple of three, so that the parts' base64 can simply be joined. */
const LOGO_PART_BYTES = 150_000;

/** What the screens need of their own laptop. */
interface ScreensLaptop extends OwnLaptop {
  readonly forProjector: CrowdView | null;
  readonly boards: readonly Board[];
}

/** Makes the one picture that all the browsers' screens show, and keeps it behind every projector. */
export class ScreenFeed {
  picture: ScreenPicture | null = null;
  readonly #writer: EveningWriter;
  readonly #context: PhonesContext;
  readonly #own: ScreensLaptop;
  readonly #onPicture: () => void;
  readonly #sight: RoomSight;
  readonly #drawSoon: () => void;
  readonly #tables = new Map<number, { feed: Feed; heardAt: number }>();
  #boards: { key: readonly unknown[]; boards: readonly Board[] } | null = null;
  #strategy: { rules: Rules; answer: Strategy | null } | null = null;
  #drawn = { serial: 0, json: '' };
  #shownSerial = 0;

  constructor(
    writer: EveningWriter,
    context: PhonesContext,
    own: ScreensLaptop,
    onPicture: () => void,
  ) {
    this.#writer = writer;
    this.#context = context;
    this.#own = own;
    this.#onPicture = onPicture;
    this.#sight = new RoomSight(writer, context, () => this.#drawSoon());
    this.#drawSoon = paced(context.after, PACE_MS, () => {
      try {
        this.#draw();
      } catch (error) {
        context.log.error('Could not keep the screens up to date', error);
      }
    });
  }

  hearTable(feed: Feed): void {
    this.#tables.set(feed.shown.number, { feed, heardAt: this.#context.uptime() });
  }

  /** To be called after any change, even with no screen at work, since one may join during a draw. */
  follow(): void {
    const { evening } = this.#own;
    if (!evening) return;
    this.#sight.prizesSeen(evening);
    this.#drawSoon();
  }

  /** Gives `null` for a logo that is not one of this evening's. */
  logoPart({ show }: Evening, logo: string, part: number): LogoPart | null {
    const png = logosIn(show).some(({ id }) => id === logo) && this.#writer.store.logo(logo);
    if (!png) return null;
    const end = (part + 1) * LOGO_PART_BYTES;
    const base64 = z.util.uint8ArrayToBase64(png.subarray(end - LOGO_PART_BYTES, end));
    return { base64, isLast: end >= png.length };
  }

  /** Another laptop's result can come before its word that it is still dealing, so a round in play counts too. */
  get #unseen(): string[] {
    return [...this.#tables.values()]
      .filter(({ heardAt }) => this.#context.uptime() - heardAt <= TABLE_GONE_MS)
      .filter(({ feed }) => feed.unseen || feed.shown.phase !== 'results')
      .flatMap(({ feed }) => feed.round ?? []);
  }

  #draw(): void {
    const { evening } = this.#own;
    if (!evening || !hasScreens(evening)) {
      [this.picture, this.#drawn.json] = [null, ''];
      return;
    }
    const table = this.#own.followTable();
    const seen = this.#sight.look(evening, table, evening.open ? this.#unseen : []);
    const isRevealing = seen.evening.prizes !== evening.prizes;
    const picture = this.#pictureOf(seen, isRevealing);
    const json = JSON.stringify(picture);
    if (json === this.#drawn.json) return;
    const { serial } = (this.#drawn = { serial: this.#drawn.serial + 1, json });

    // A projector in the midst of a reveal does not answer, and giving up on it would free the reveal early.
    const isProjectorBusy = isRevealing || table !== evening.table;
    (isProjectorBusy ? this.#context.after : this.#context.afterShowing)(0, () => {
      if (serial < this.#shownSerial) return;
      [this.picture, this.#shownSerial] = [picture, serial];
      this.#onPicture();
    });
  }

  #pictureOf(seen: Seen, isRevealing: boolean): ScreenPicture {
    const view = screenView(seen, {
      writer: this.#writer,
      isRevealing,
      boardsOf: (evening) => [...this.#boardsOf(evening, seen), ...this.#own.boards],
    });
    const crowd = ['welcome', 'phones'].includes(view.scene) ? this.#own.forProjector : null;
    return {
      ...view,
      strategy: view.scene === 'strategy' ? this.#strategyFor(seen.evening.settings.rules) : null,
      crowd: crowd && { ...crowd, tally: null, verdict: null },
    };
  }

  /** The guests are ranked again only when somebody's total has moved. */
  #boardsOf(evening: Evening, seen: Seen): readonly Board[] {
    const { guests, prizes } = evening;
    const revision = this.#writer.revisions.of('results', 'guests', 'away');
    const key = [guests.revision, revision, prizes, [...seen.paid.keys(), ...seen.unseen].join()];
    if (this.#boards?.key.every((part, at) => part === key[at])) return this.#boards.boards;
    const asSeen = guests.all().map((guest) => guestAsSeen(seen, guest));
    this.#boards = { key, boards: boardsOf(evening, this.#writer, asSeen) };
    return this.#boards.boards;
  }

  #strategyFor(rules: Rules): Strategy | null {
    if (this.#strategy?.rules === rules) return this.#strategy.answer;
    const asked = (this.#strategy = { rules, answer: null as Strategy | null });
    this.#context.oddsService.strategy(rules).then(
      (answer) => {
        asked.answer = answer;
        this.#drawSoon();
      },
      (error: unknown) => this.#context.log.error('The odds failed', error),
    );
    return null;
  }
}
