interface Window {
  readonly dealer: import('../electron/contract/bridge.ts').DealerBridge;
  readonly projector: import('../electron/contract/bridge.ts').ProjectorBridge;
}

declare module 'virtual:court-figures' {
  /** A picture's address for each jack, queen and king. */
  const figures: Partial<Record<import('../electron/contract/felt-view.ts').Card, string>>;
  export default figures;
}
