export interface Wanted<Code> {
  /** `undefined` until it has loaded, which asking for it begins. */
  get(): Code | undefined;
  load(): Promise<void>;
}

/** The code of a feature that most evenings have switched off. */
export function loadedWhenWanted<Code>(
  read: () => Promise<Code>,
  onLoaded: () => void,
): Wanted<Code> {
  let code: Code | undefined;
  let loading: Promise<void> | undefined;
  const load = (): Promise<void> =>
    (loading ??= read().then((loaded) => {
      code = loaded;
      onLoaded();
    }));
  return { get: () => (void load(), code), load };
}
