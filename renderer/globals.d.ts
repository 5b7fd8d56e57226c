interface Window {
  readonly dealer: import('../electron/contract/bridge.ts').DealerBridge;
  readonly projector: import('../electron/contract/bridge.ts').ProjectorBridge;
}
