import type { OwnView } from '../../contract/crowd/phone-views.ts';
import { DRAW_MS, SUSPENSE_MS } from '../../contract/prizes/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { Guest } from '../../core/guests/guest.ts';
import type { Ranked } from '../../core/guests/ranking.ts';
import { paidIn, ranksAsSeen, type Seen } from '../../evening/phone-views/seen.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { inSuspense } from '../../features/prizes/podium.ts';
import { prizesGiven, type Prizes } from '../../features/prizes/prizes.ts';
import type { Table } from '../../features/table/table.ts';
import type { PhonesContext } from './context.ts';

/** Keeps what the room has seen of the evening, so that no phone learns a result or a winner before the projector shows it. */
export class RoomSight {
  readonly #writer: EveningWriter;
  readonly #context: PhonesContext;
  readonly #onChange: () => void;
  #prizes: Prizes | null = null;
  #revealing: Prizes | null = null;
  #paid: { key: string; paid: Seen['paid'] } = { key: '', paid: new Map() };
  #ranks: {
    key: string;
    resultsKey: string;
    ranked: readonly Ranked<Guest>[];
    byGuest: Map<string, Ranked<Guest>>;
    before: Map<string, Ranked<Guest>>;
  } | null = null;

  constructor(writer: EveningWriter, context: PhonesContext, onChange: () => void) {
    this.#writer = writer;
    this.#context = context;
    this.#onChange = onChange;
  }

  /** `table` is this laptop's as the room has seen it, and `unseen` are the rounds that any projector is still dealing. */
  look(evening: Evening, table: Table | null, unseen: readonly string[]): Seen {
    const key = [this.#writer.revisions.of('results', 'guests'), ...unseen].join();
    if (key !== this.#paid.key)
      this.#paid = { key, paid: paidIn(evening, this.#writer.store.history, unseen) };
    return {
      evening: { ...evening, table, prizes: this.prizesSeen(evening) },
      unseen,
      paid: this.#paid.paid,
    };
  }

  /** The guests in order, found again only when somebody's total has moved. */
  ranked(seen: Seen): readonly Ranked<Guest>[] {
    const { revisions } = this.#writer;
    const resultsKey = [revisions.of('results'), ...seen.unseen].join();
    const key = [
      resultsKey,
      seen.evening.guests.revision,
      revisions.of('prizes', 'away', 'open'),
      inSuspense(seen.evening),
    ].join();
    const known = this.#ranks;
    if (known?.key === key) return known.ranked;
    const ranked = ranksAsSeen(seen);
    const before = (known?.resultsKey === resultsKey ? known.before : known?.byGuest) ?? new Map();
    this.#ranks = {
      key,
      resultsKey,
      ranked,
      before,
      byGuest: new Map(ranked.map((place) => [place.entrant.id, place])),
    };
    return ranked;
  }

  /** As of the latest call to `ranked`. */
  placeOf(guest: string): OwnView['place'] {
    const place = this.#ranks?.byGuest.get(guest);
    if (!this.#ranks || !place) return null;
    const { rank, score } = place;
    return {
      rank,
      score,
      of: this.#ranks.ranked.length,
      climbed: (this.#ranks.before.get(guest)?.rank ?? rank) - rank,
    };
  }

  /** A prize that has just been given is left out until the projector has named its winner. */
  prizesSeen({ prizes, show }: Evening): Prizes {
    const seen = (this.#prizes ??= prizes);
    const latest = this.#revealing ?? seen;
    if (prizesGiven(prizes) > prizesGiven(latest)) {
      this.#revealing = prizes;
      this.#context.afterShowing(show.scene === 'raffle' ? DRAW_MS : SUSPENSE_MS, () => {
        if (this.#revealing !== prizes) return;
        [this.#prizes, this.#revealing] = [prizes, null];
        this.#onChange();
      });
    } else if (prizesGiven(prizes) <= prizesGiven(seen))
      [this.#prizes, this.#revealing] = [prizes, null];
    return this.#prizes;
  }
}
