// Everything that a laptop has acknowledged, and where a host would look for it afterwards. It knows nothing of
// records, or of which of two edits stands: only what people did, what their screens showed, and the exports.
import assert from 'node:assert/strict';

const pounds = (pence) => `£${(pence / 100).toLocaleString('en-GB')}`;

/** A sheet's rows, each by its headings. */
export function rowsOf(sheets, name) {
  const [headings, ...rows] = sheets.find(({ sheet }) => sheet === name)?.data ?? [];
  return rows.map((row) => Object.fromEntries(headings.map((heading, at) => [heading, row[at]])));
}

/** Each thing has a `figure` that no other has, so it can be found even when the names are erased. */
const KINDS = {
  donation: {
    isIn: ({ sheet }, { figure }) => sheet('Donations').some((row) => row.Amount === figure),
  },
  hand: {
    isIn: ({ sheet }, { figure, net }) =>
      sheet('Hands').some((row) => row.Staked === figure && row.Net === net),
    askedAbout: ({ net }) => [net.toLocaleString('en-GB').replace('-', '−')],
  },
  'hand of a final': {
    isIn: ({ sheet }, { figure, net }) =>
      sheet('Final table').some((row) => row.Staked === figure && row.Net === net),
    askedAbout: () => ['The final was played at two laptops', 'The final’s result', 'has brought'],
  },
  'final count': {
    isIn: ({ sheet }, { figure, number }) =>
      sheet('Totals').some((row) => row['Guest number'] === number && row['Chips in'] === figure),
    askedAbout: ({ figure }) => [`${figure.toLocaleString('en-GB')} chips`],
  },
  'cash count': {
    isIn: ({ sheet }, { figure }) =>
      sheet('Cashing up').some((row) => row['Counted cash'] === figure),
    askedAbout: ({ figure }) => [pounds(100 * figure)],
  },
  'opening amount': {
    isIn: ({ sheet }, { figure }) =>
      sheet('Donations').some(
        (row) => row.Entry === 'Opening amount' && row.Amount === figure && row.Time > 0,
      ),
    askedAbout: ({ figure }) => [pounds(100 * figure)],
  },
  draw: {
    isIn: ({ sheet, isErased }, { prize, number }) =>
      sheet('Prizes').some(
        (row) => row['Guest number'] === number && (isErased || row.Prize === prize),
      ),
  },
  'withdrawn consent': {
    isIn: ({ report }, { donor }) => !report.thanked?.includes(donor),
  },
};

export class Acknowledged {
  all = [];
  /** The words of the decisions that the host has had on screen. */
  #asked = [];

  /** `laptop` is where it was done. */
  add(kind, laptop, fields) {
    this.all.push({ kind, laptop, ...fields });
    return this.all.at(-1);
  }

  of(kind) {
    return this.all.filter((each) => each.kind === kind);
  }

  /** By somebody whose screen showed them. */
  supersede(things) {
    for (const thing of things) thing.isSuperseded = true;
  }

  noteAsked(decisions) {
    this.#asked.push(JSON.stringify(decisions));
  }

  static isAskedAbout(thing, words) {
    return KINDS[thing.kind].askedAbout?.(thing).some((each) => words.includes(each)) ?? false;
  }

  /** The invariant. Gives how many things were accounted for in each way. */
  check(exports, isNamedMissing) {
    const asked = this.#asked.join();
    const ways = { exported: 0, superseded: 0, putBeforeTheHost: 0, namedMissing: 0 };
    for (const thing of this.all) {
      const { laptop, ...what } = thing;
      const isExported = KINDS[thing.kind].isIn(exports, thing);
      if (isExported) ways.exported++;
      else if (thing.isSuperseded) ways.superseded++;
      else if (Acknowledged.isAskedAbout(thing, asked)) ways.putBeforeTheHost++;
      else if (isNamedMissing(laptop)) ways.namedMissing++;
      else
        assert.fail(`a ${thing.kind} was lost at laptop ${laptop.place}: ${JSON.stringify(what)}`);
    }
    return ways;
  }
}
