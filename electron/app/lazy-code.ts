export interface LazyCode<Code> {
  /** Begins loading the code, and gives `undefined` until it has loaded. */
  get(): Code | undefined;
  load(): Promise<void>;
}

/** Most evenings have some features switched off, so their code is loaded only when it is wanted. */
export function loadLazily<Code>(read: () => Promise<Code>, onLoaded: () => void): LazyCode<Code> {
  let code: Code | undefined;
  let loading: Promise<void> | undefined;
  const load = (): Promise<void> =>
    (loading ??= read().then((loaded) => {
      code = loaded;
      onLoaded();
    }));
  return { get: () => (void load(), code), load };
}
