import { MOST_PHONES } from '../../contract/limits.ts';

export const LIMITS = {
  phones: MOST_PHONES,
  /** This limit and the next four are for one address. A phone's browser opens about six connections to load the page. */
  connectionsEach: 30,
  newConnectionsASecond: 30,
  requestsASecond: 100,
  /** Agreeing a code takes the server milliseconds. */
  agreementsASecond: 10,
  namesEach: 20,
  messageBytes: 2000,
  /** A phone is told that any more are too fast. */
  messagesASecond: 20,
  /** No thumb sends this many, so the connection is ended. */
  floodASecond: 100,
} as const;

/** A poll is held open until the next ping, so an idle connection must outlast that. */
export const WAIT_MS = { ping: 5000, pong: 8000, idle: 10_000, echo: 2000 } as const;
