export const BOX_NUMBERS = [1, 2, 3, 4, 5, 6, 7] as const;

/** Characters in a guest's name or an evening's. */
export const LONGEST_NAME = 60;
export const LONGEST_REASON = 200;
export const LONGEST_MESSAGE = 120;
/** One evening can have this many guests. */
export const MOST_GUESTS = 10_000;
/** The rows include guests who were removed, and merged duplicates. */
export const MOST_GUEST_ROWS = 5 * MOST_GUESTS;
export const MOST_ROUNDS = 100_000;
/** A file of guests, before any of it is unpacked. */
export const LARGEST_LIST_MEGABYTES = 10;
/** A guest cannot be given more, and one who has won past it cannot bet. */
export const MOST_CHIPS = 1_000_000_000_000;
/** The limit is low enough that no evening's winnings can pass what a JavaScript number counts exactly. */
export const HIGHEST_TABLE_LIMIT = 1_000_000_000;

export const DECKS = { fewest: 1, most: 8 } as const;
export const MOST_HANDS = 4;
/** How far into the shoe the cut card may go, in percent. */
export const CUT_CARD = { earliest: 50, latest: 90 } as const;

export const PIN_DIGITS = { fewest: 4, most: 12 } as const;
export const BACKUP_MINUTES = [1, 5, 15] as const;
/** How much of each edge may be left empty for a projector that crops, in percent. */
export const WIDEST_MARGIN = 10;

/** The volume goes from 1 to this. */
export const LOUDEST = 10;

/** The file that a host chooses for a logo may be this large. */
export const LOGO_FILE = { megabytes: 10, megapixels: 40 } as const;
/** A logo is shrunk to this size before it is kept. */
export const KEPT_LOGO = { side: 1200, bytes: 6_000_000 } as const;
export const MOST_SPONSORS = 8;

export const CHIPS_IN_A_SET = { fewest: 4, most: 8 } as const;

export const MOST_RAFFLE_PRIZES = 50;
export const MOST_OF_A_PRIZE = 50;
/** One guest may have this many tickets. Ten thousand such guests can still be drawn from fairly. */
export const MOST_TICKETS = 1_000_000_000;
export const MOST_PRINTED_SLIPS = 6000;

export const MOST_BACKERS = 3;
export const LONGEST_QUEUE = 200;
/** A turn at the table is counted in hands. */
export const LONGEST_TURN = 20;
export const LONGEST_FINAL = 30;

/** This many tables can be started from a file. */
export const MOST_TABLES = 9;
/** This many laptops can be in one live evening at once. */
export const MOST_LAPTOPS = 16;
/** A number is never given twice, so one that leaves and joins again takes the next. */
export const HIGHEST_LAPTOP_NUMBER = 99;
export const PAIRING = { digits: 8, seconds: 120, tries: 5 } as const;
export const EVENING_FILE_MEGABYTES = { packed: 100, unpacked: 300 } as const;

/** This is a thousand million pounds, in minor units. All of an evening's money then still adds up exactly. */
export const MOST_MONEY = 100_000_000_000;
/** An address must be short enough for a QR code that scans from across a room. */
export const LONGEST_ADDRESS = 200;

/** Phones that can be connected at once. */
export const MOST_PHONES = 1500;
/** Guests who can join by typing a name. */
export const MOST_PLAYERS = 2000;
export const LONGEST_TYPED_NAME = 24;

export const LONGEST_DOOR_NOTE = 120;

export const STEP_SECONDS = { fewest: 3, most: 120 } as const;

export const USUAL_PHONE_PORT = 7800;

/** This many staff devices can be at work at once. */
export const MOST_STAFF = 40;
/** A job's code is good for one device, for this long, or until this many wrong ones have been tried. */
export const INVITATION = { letters: 8, seconds: 120, tries: 10 } as const;
/** Staff can take back their own last entry for this long. */
export const TAKE_BACK_SECONDS = 60;
/** One guest can ask the cashier this many times in an evening. */
export const MOST_REQUESTS_EACH = 30;
