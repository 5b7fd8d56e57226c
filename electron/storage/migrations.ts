/**
 * The schema, as the steps that build it. A database's `user_version` counts the steps it has had.
 * A step that has been released is never edited: add another.
 */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE sessions (
    id         TEXT PRIMARY KEY,
    started_at INTEGER NOT NULL,
    closed_at  INTEGER,
    settings   TEXT NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX one_open_session ON sessions (closed_at IS NULL) WHERE closed_at IS NULL;

  CREATE TABLE tables (
    id         TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions,
    turn       INTEGER NOT NULL,
    state      TEXT NOT NULL,
    shoe       TEXT NOT NULL
  ) STRICT;
  CREATE INDEX tables_by_session ON tables (session_id);

  CREATE TABLE undo_steps (
    table_id TEXT NOT NULL REFERENCES tables,
    position INTEGER NOT NULL,
    step     TEXT NOT NULL,
    PRIMARY KEY (table_id, position)
  ) STRICT;

  CREATE TABLE guests (
    id         TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions,
    number     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    UNIQUE (session_id, number)
  ) STRICT;

  CREATE TABLE rounds (
    id       TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables,
    number   INTEGER NOT NULL,
    dealt_at INTEGER NOT NULL,
    status   TEXT NOT NULL,
    rules    TEXT NOT NULL,
    bets     TEXT NOT NULL,
    inputs   TEXT NOT NULL
  ) STRICT;
  CREATE INDEX rounds_by_table ON rounds (table_id, status);

  -- What each stake of a settled round was paid. Insurance has no hand.
  CREATE TABLE results (
    round_id TEXT NOT NULL REFERENCES rounds,
    box      INTEGER NOT NULL,
    hand     INTEGER,
    guest_id TEXT NOT NULL REFERENCES guests,
    staked   INTEGER NOT NULL,
    outcome  TEXT NOT NULL,
    net      INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX results_by_round ON results (round_id);
  CREATE INDEX results_by_guest ON results (guest_id, hand);

  -- Every command that was applied, in order.
  CREATE TABLE presses (
    position   INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    session_id TEXT NOT NULL REFERENCES sessions,
    round_id   TEXT REFERENCES rounds,
    at         INTEGER NOT NULL,
    type       TEXT NOT NULL,
    summary    TEXT NOT NULL,
    command    TEXT NOT NULL
  ) STRICT;

  -- An account belongs to a book. The evening's own book has the session's id.
  CREATE TABLE ledger (
    position     INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    press_id     TEXT NOT NULL REFERENCES presses (id),
    at           INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    book_id      TEXT NOT NULL,
    guest_id     TEXT NOT NULL REFERENCES guests,
    from_account TEXT NOT NULL,
    to_account   TEXT NOT NULL,
    amount       INTEGER NOT NULL CHECK (amount > 0)
  ) STRICT;
  CREATE TRIGGER ledger_is_append_only BEFORE UPDATE ON ledger
  BEGIN SELECT RAISE(ABORT, 'A ledger entry is reversed, never edited'); END;

  -- The ledger's running totals, so that opening a session need not add it all up.
  CREATE TABLE balances (
    book_id  TEXT NOT NULL,
    guest_id TEXT NOT NULL REFERENCES guests,
    account  TEXT NOT NULL,
    amount   INTEGER NOT NULL,
    PRIMARY KEY (book_id, guest_id, account)
  ) STRICT, WITHOUT ROWID;
  CREATE TRIGGER ledger_keeps_balances AFTER INSERT ON ledger
  BEGIN
    INSERT INTO balances VALUES
      (NEW.book_id, NEW.guest_id, NEW.from_account, -NEW.amount),
      (NEW.book_id, NEW.guest_id, NEW.to_account, NEW.amount)
    ON CONFLICT DO UPDATE SET amount = amount + excluded.amount;
  END;
  `,
  `
  -- Whether the history lists a press.
  ALTER TABLE presses ADD COLUMN noted INTEGER NOT NULL DEFAULT 0;
  UPDATE presses SET noted = 1 WHERE type IN (
    'start-session', 'reopen-session', 'change-settings', 'close-session',
    'rename-guest', 'top-up', 'take-back-top-up', 'undo', 'burn', 'void-round'
  );

  -- For the history, and for erasing a session without a scan for each of its rows.
  CREATE INDEX presses_by_session ON presses (session_id, noted);
  CREATE INDEX presses_by_round ON presses (round_id);
  CREATE INDEX rounds_by_number ON rounds (table_id, number);
  CREATE INDEX ledger_by_press ON ledger (press_id);
  CREATE INDEX ledger_by_guest ON ledger (guest_id);
  CREATE INDEX balances_by_guest ON balances (guest_id);

  CREATE TRIGGER ledger_outlives_its_session BEFORE DELETE ON ledger
  WHEN EXISTS (SELECT 1 FROM sessions WHERE id = OLD.book_id)
  BEGIN SELECT RAISE(ABORT, 'A ledger entry is reversed, never deleted'); END;
  `,
  `
  -- What the projector shows. Whatever it leaves out has its default.
  ALTER TABLE sessions ADD COLUMN show TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(show));
  `,
  `
  CREATE TABLE logos (
    id         TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions,
    png        BLOB NOT NULL
  ) STRICT;
  `,
  `
  -- The plan for prizes, and those given. Whatever it leaves out has its default.
  ALTER TABLE sessions ADD COLUMN finale TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(finale));

  -- A session has one table of its own. The others were played elsewhere, and have no state or shoe.
  ALTER TABLE tables ADD COLUMN own INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE tables ADD COLUMN number INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE tables ADD COLUMN first_guest INTEGER NOT NULL DEFAULT 1;

  ALTER TABLE presses ADD COLUMN table_id TEXT NOT NULL DEFAULT '';
  UPDATE presses SET table_id = (SELECT id FROM tables WHERE session_id = presses.session_id);

  ALTER TABLE guests ADD COLUMN team TEXT;
  ALTER TABLE guests ADD COLUMN wall_name TEXT;
  ALTER TABLE guests ADD COLUMN presence TEXT NOT NULL DEFAULT 'expected';
  ALTER TABLE guests ADD COLUMN listed_as TEXT NOT NULL DEFAULT '';
  ALTER TABLE guests ADD COLUMN edited_at TEXT NOT NULL DEFAULT '';
  ALTER TABLE guests ADD COLUMN merged_into TEXT;
  CREATE INDEX guests_by_merger ON guests (merged_into) WHERE merged_into IS NOT NULL;
  -- They were all ranked before, and stay so.
  UPDATE guests SET presence = 'here', listed_as = name,
    edited_at = (SELECT id FROM tables WHERE session_id = guests.session_id);
  `,
  `
  ALTER TABLE results ADD COLUMN behind INTEGER NOT NULL DEFAULT 0;

  -- A final table's chips are in a book of their own, whose id is 'final:' and then this.
  ALTER TABLE rounds ADD COLUMN final_id TEXT;

  DROP TRIGGER ledger_outlives_its_session;
  CREATE TRIGGER ledger_outlives_its_session BEFORE DELETE ON ledger
  WHEN EXISTS (SELECT 1 FROM guests JOIN sessions ON sessions.id = session_id WHERE guests.id = OLD.guest_id)
  BEGIN SELECT RAISE(ABORT, 'A ledger entry is reversed, never deleted'); END;
  `,
  `
  -- What passes between laptops. A session with none is as an older version left it.
  CREATE TABLE records (
    position   INTEGER PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions,
    id         TEXT NOT NULL,
    kind       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    body       TEXT NOT NULL CHECK (json_valid(body)),
    UNIQUE (session_id, id)
  ) STRICT;
  CREATE INDEX records_by_subject ON records (session_id, subject);
  CREATE INDEX records_by_kind ON records (session_id, kind);
  CREATE INDEX corrections_by_subject ON records (session_id, subject) WHERE kind = 'reversal'
    OR kind = 'cashier' AND body ->> 'type' IN ('take-back-top-up', 'final-count', 'cash-out');
  CREATE TRIGGER records_never_change BEFORE UPDATE ON records
  BEGIN SELECT RAISE(ABORT, 'A record is superseded, never edited'); END;

  -- What a command did, as JSON. Older rows have a sentence in "summary" instead.
  ALTER TABLE presses ADD COLUMN details TEXT CHECK (details IS NULL OR json_valid(details));

  ALTER TABLE guests ADD COLUMN party TEXT;

  ALTER TABLE sessions ADD COLUMN running_order TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(running_order));

  -- The waiting list, which used to be part of the table's state.
  ALTER TABLE sessions ADD COLUMN queue TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(queue));
  UPDATE sessions SET queue = coalesce(
    (SELECT state -> 'queue' FROM tables WHERE session_id = sessions.id AND own AND json_valid(state)), '[]');

  -- While a session is shared with other laptops as it happens: what this one keeps to itself, the updates
  -- that any of them has made, and the values that those come to.
  ALTER TABLE sessions ADD COLUMN live TEXT CHECK (live IS NULL OR json_valid(live));
  ALTER TABLE sessions ADD COLUMN main INTEGER;
  CREATE TABLE updates (
    session_id TEXT NOT NULL REFERENCES sessions,
    document   TEXT NOT NULL,
    place      INTEGER NOT NULL,
    body       TEXT NOT NULL,
    PRIMARY KEY (session_id, document, place)
  ) STRICT;
  CREATE TABLE shared_values (
    session_id TEXT NOT NULL REFERENCES sessions,
    kind       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    body       TEXT NOT NULL CHECK (json_valid(body)),
    PRIMARY KEY (session_id, kind, subject)
  ) STRICT;

  -- Closed sessions whose rows are in a file of their own, with what the first screen shows of each.
  CREATE TABLE moved_sessions (
    id         TEXT PRIMARY KEY,
    file       TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    closed_at  INTEGER NOT NULL,
    settings   TEXT NOT NULL CHECK (json_valid(settings)),
    guests     INTEGER NOT NULL,
    rounds     INTEGER NOT NULL,
    logo_ids   TEXT NOT NULL CHECK (json_valid(logo_ids))
  ) STRICT;
  `,
  `
  -- 'staff' are kept out of the ranks and the prizes.
  ALTER TABLE guests ADD COLUMN role TEXT;
  ALTER TABLE guests ADD COLUMN door_note TEXT;

  -- NULL until it has been read from the session's file, when its rounds are counted again too.
  ALTER TABLE moved_sessions ADD COLUMN has_donations INTEGER;

  -- All that laptops agree on is now a record. A live session makes records of its values when it is next opened.
  UPDATE sessions SET live = json_set(live, '$.older', json((
    SELECT json_group_array(json(body)) FROM shared_values WHERE session_id = sessions.id
  ))) WHERE live IS NOT NULL;
  DROP TABLE shared_values;
  -- Every record of the old updates is in "records", and is sent again from there.
  DROP TABLE updates;
  CREATE TABLE updates (
    session_id TEXT NOT NULL REFERENCES sessions,
    log        TEXT NOT NULL,
    place      INTEGER NOT NULL,
    page       INTEGER NOT NULL,
    heading    TEXT NOT NULL,
    record_ids TEXT NOT NULL,
    PRIMARY KEY (session_id, log, place)
  ) STRICT;
  -- The id of the last record that is in an update.
  ALTER TABLE sessions ADD COLUMN last_sent TEXT;

  -- Records that have not been applied.
  CREATE TABLE set_aside (
    session_id TEXT NOT NULL REFERENCES sessions,
    id         TEXT NOT NULL,
    log        TEXT NOT NULL,
    laptop     TEXT NOT NULL,
    reason     TEXT NOT NULL,
    body       TEXT NOT NULL,
    PRIMARY KEY (session_id, id)
  ) STRICT;
  CREATE TRIGGER applied_records_are_not_set_aside AFTER INSERT ON records
  BEGIN DELETE FROM set_aside WHERE session_id = NEW.session_id AND id = NEW.id; END;

  CREATE INDEX round_corrections ON records (session_id) WHERE kind = 'cashier' AND body ->> 'of' IS NOT NULL;
  `,
  `
  -- What guests' phones have at the table, as JSON. A room's stakes are long, so they are a part by themselves.
  CREATE TABLE crowd_parts (
    table_id TEXT NOT NULL REFERENCES tables,
    part     TEXT NOT NULL CHECK (part IN ('stakes', 'rest')),
    body     TEXT NOT NULL,
    UNIQUE (table_id, part)
  ) STRICT;

  -- The stakes of a settled round's crowd, as deflated JSON. They have no rows in "results".
  ALTER TABLE rounds ADD COLUMN is_room INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE rounds ADD COLUMN crowd_size INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE rounds ADD COLUMN crowd BLOB;
  -- Running totals of those stakes, and of the hands that each guest has played in room rounds.
  CREATE TABLE crowd_totals (
    guest_id TEXT PRIMARY KEY REFERENCES guests,
    stakes   INTEGER NOT NULL,
    hands    INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- The ledger's entries for a whole crowd in one command. "routes" lists each kind of entry with its two accounts,
  -- and "amounts" has, for each guest, an amount for each route.
  CREATE TABLE ledger_batches (
    position     INTEGER PRIMARY KEY,
    session_id   TEXT NOT NULL REFERENCES sessions,
    press_id     TEXT NOT NULL REFERENCES presses (id),
    at           INTEGER NOT NULL,
    has_winnings INTEGER NOT NULL,
    routes       TEXT NOT NULL,
    amounts      TEXT NOT NULL
  ) STRICT;
  CREATE INDEX ledger_batches_by_session ON ledger_batches (session_id, has_winnings);
  CREATE INDEX ledger_batches_by_press ON ledger_batches (press_id);
  CREATE TRIGGER ledger_batches_are_append_only BEFORE UPDATE ON ledger_batches BEGIN
    SELECT RAISE(ABORT, 'A ledger entry is reversed, never edited');
  END;
  CREATE TRIGGER ledger_batches_outlive_their_session BEFORE DELETE ON ledger_batches
  WHEN EXISTS (SELECT 1 FROM sessions WHERE id = OLD.session_id) BEGIN
    SELECT RAISE(ABORT, 'A ledger entry is reversed, never deleted');
  END;
  `,
  `
  -- A round that is a spin of roulette has its wheel, its rules and its number here, as JSON.
  ALTER TABLE rounds ADD COLUMN spin TEXT;
  `,
  `
  -- The crowd's points as far as they have been worked out. Both tables can be emptied, and are then filled again.
  CREATE TABLE scoring (
    session_id TEXT NOT NULL REFERENCES sessions,
    part       TEXT NOT NULL CHECK (part IN ('bookmark', 'totals')),
    body       TEXT NOT NULL CHECK (json_valid(body)),
    UNIQUE (session_id, part)
  ) STRICT;
  -- "scores" has three bytes for each player, in the order of the totals.
  CREATE TABLE round_scores (
    round_id   TEXT PRIMARY KEY REFERENCES rounds,
    session_id TEXT NOT NULL REFERENCES sessions,
    at         INTEGER NOT NULL,
    scores     BLOB NOT NULL
  ) STRICT;
  CREATE INDEX round_scores_by_time ON round_scores (session_id, at);
  `,
];
