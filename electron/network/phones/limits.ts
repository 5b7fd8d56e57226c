export const LIMITS = {
  phones: 1500,
  /** This limit is for one address. A phone's browser opens about six connections to load the page. */
  connectionsEach: 30,
  newConnectionsASecond: 30,
  requestsASecond: 100,
  namesEach: 20,
  messageBytes: 1000,
  messagesASecond: 10,
} as const;

export const USUAL_PORT = 7800;
