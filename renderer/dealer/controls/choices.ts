type Choice<Value> = readonly [value: Value, words: string];

/** Choices of strings, or of `true` and `false`, may be an object whose keys are the values. */
export type Choices<Value> =
  readonly Choice<Value>[] | Readonly<Record<`${Value & (string | boolean)}`, string>>;

const BOOLEANS: Record<string, boolean> = { true: true, false: false };

export const listChoices = <Value>(choices: Choices<Value>): readonly Choice<Value>[] =>
  Array.isArray(choices)
    ? choices
    : Object.entries(choices).map(([key, words]) => [(BOOLEANS[key] ?? key) as Value, words]);

export const OFF_OR_ON = { false: 'Off', true: 'On' };
export const SHOWN_OR_HIDDEN = { true: 'Shown', false: 'Hidden' };

/** A `v-model` on one of these fields shows the latest view, and sends a change to the app. */
export const liveFields = <Fields extends object>(
  read: () => Fields,
  send: (changes: Partial<Fields>) => unknown,
): { -readonly [Name in keyof Fields]: Fields[Name] } =>
  new Proxy({} as Fields, {
    get: (_, name) => Reflect.get(read(), name),
    set(_, name, value) {
      send({ [name]: value } as Partial<Fields>);
      return true;
    },
  });
