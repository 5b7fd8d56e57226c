export interface LazyCode<Code> {
  /** Begins loading the code, and gives `undefined` until it has loaded. */
  get(): Code | undefined;
  load(): Promise<Code>;
}

/** Most evenings have some features switched off, so their code is loaded only when it is wanted. */
export function loadLazily<Code>(read: () => Promise<Code>, onLoaded?: () => void): LazyCode<Code> {
  let code: Code | undefined;
  let loading: Promise<Code> | undefined;
  const load = (): Promise<Code> =>
    (loading ??= read().then((loaded) => {
      code = loaded;
      onLoaded?.();
      return loaded;
    }));
  return { get: () => (void load(), code), load };
}
