type Choice<Value> = readonly [value: Value, words: string];

/** Choices whose values are strings may be given as an object, in which the keys are the values. */
export type Choices<Value> = readonly Choice<Value>[] | Readonly<Record<Value & string, string>>;

export const listChoices = <Value>(choices: Choices<Value>): readonly Choice<Value>[] =>
  Array.isArray(choices)
    ? choices
    : Object.entries(choices).map(([value, words]) => [value as Value, words]);

export const OFF_OR_ON = [
  [false, 'Off'],
  [true, 'On'],
] as const;

export const SHOWN_OR_HIDDEN = [
  [true, 'Shown'],
  [false, 'Hidden'],
] as const;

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
