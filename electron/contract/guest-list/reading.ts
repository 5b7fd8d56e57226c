// A host's guest list, as it has been read and before anyone is added.

/**
 * What a column may hold. The first three are joined in this order. `party` counts the guest too;
 * `extra` is a partner's name, or a count of those who come with the guest.
 */
export const ROLE_WORDS = {
  first: 'First name',
  name: 'The guest’s name',
  last: 'Last name',
  team: 'Team or table',
  party: 'Size of the party',
  extra: 'Partner or extra guests',
  answer: 'Who is coming',
  doorNote: 'Note for the door',
  unused: 'Not needed',
};

export type ColumnRole = keyof typeof ROLE_WORDS;

export const COLUMN_ROLES = Object.keys(ROLE_WORDS) as readonly ColumnRole[];

/** A block of cells that the host has said what is in. Rows count from 1, and columns from 0. */
export interface CellMark {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  readonly role: ColumnRole;
}

/** A later mark covers an earlier one. */
export const markedRole = (marks: readonly CellMark[], row: number, place: number): ColumnRole =>
  marks.findLast((it) => it.top <= row && row <= it.bottom && it.left <= place && place <= it.right)
    ?.role ?? 'unused';

/** "A" for 0, as a spreadsheet has it. */
export const columnLetters = (place: number): string =>
  (place < 26 ? '' : columnLetters(Math.floor(place / 26) - 1)) +
  String.fromCharCode(65 + (place % 26));

/** What the host has said of a list. Whatever it leaves open is worked out. Places count from 0. */
export interface ListChoices {
  readonly encoding?: string;
  readonly sheet?: number;
  /** The table's first row holds headings, not a guest. */
  readonly headed?: boolean;
  /** By a column's place. */
  readonly roles?: Readonly<Record<string, ColumnRole>>;
  /** By a column's place: its answers that mean "not coming". */
  readonly away?: Readonly<Record<string, readonly string[]>>;
  /** By a remark's key: whether its fix is wanted. */
  readonly fixes?: Readonly<Record<string, boolean>>;
  /** With these, even none, the marked cells are all that is read. */
  readonly marks?: readonly CellMark[];
}

export interface ListQuestion {
  readonly words: string;
  /** The host's own cells. */
  readonly cells: readonly string[];
  /** The column whose answers are to be ticked. */
  readonly ticks?: number;
  /** With none, the list cannot be used as it is. */
  readonly options: readonly { readonly words: string; readonly choices: ListChoices }[];
}

export interface ListAnswer {
  readonly value: string;
  readonly count: number;
  readonly coming: boolean;
}

export interface ListColumn {
  /** Or "Column B". */
  readonly heading: string;
  readonly sample: string;
  readonly role: ColumnRole;
  /** Empty unless it says who is coming, or is being asked about. */
  readonly answers: readonly ListAnswer[];
}

export interface ListedGuest {
  readonly name: string;
  readonly team: string | null;
  /** The place in the list of the guest whom they come with. */
  readonly party?: number;
  /** Left out unless the host has picked a column for it. */
  readonly doorNote?: string | null;
}

export interface SkippedRow {
  /** As a spreadsheet would number it, from 1. */
  readonly row: number;
  readonly name: string;
  /** A few words: "Refunded". */
  readonly reason: string;
}

/** Something that needs a look, but stops nothing. */
export interface ListRemark {
  readonly key: string;
  readonly words: string;
  /** A tick box's words. */
  readonly fix: string | null;
  readonly ticked: boolean;
}

export interface EncodingSample {
  readonly encoding: string;
  readonly words: string;
  readonly sample: string;
}

export interface ListReading {
  /** Empty unless the file is a workbook. */
  readonly sheets: readonly string[];
  readonly sheet: number;
  /** Empty unless the letters could be read in another way. */
  readonly encodings: readonly EncodingSample[];
  readonly headed: boolean;
  readonly columns: readonly ListColumn[];
  /** While there is one, the guests are only as things stand. */
  readonly question: ListQuestion | null;
  readonly guests: readonly ListedGuest[];
  readonly skipped: readonly SkippedRow[];
  readonly remarks: readonly ListRemark[];
  /** The top left of the sheet itself, while the host marks it. */
  readonly sheetRows: readonly { readonly number: number; readonly cells: readonly string[] }[];
}
