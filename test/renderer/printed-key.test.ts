import { expect, test } from 'vitest';
import { printedKeyOf } from '../../renderer/dealer/controls/printed-key.ts';

test.each([
  ['AZERTY', 'Digit1', '&', '1'],
  ['AZERTY', 'Digit0', 'à', '0'],
  ['AZERTY', 'KeyQ', 'a', 'a'],
  ['AZERTY', 'KeyW', 'z', 'z'],
  ['AZERTY', 'KeyM', ',', ','],
  ['Czech', 'Digit2', 'ě', '2'],
  ['QWERTZ', 'KeyY', 'z', 'z'],
  ['Dvorak', 'KeyJ', 'h', 'h'],
  ['Dvorak', 'KeyQ', "'", "'"],
  ['Dvorak', 'KeyW', ',', ','],
  ['Dvorak', 'KeyZ', ';', ';'],
  ['Turkish', 'KeyI', 'ı', 'ı'],
  ['Turkish', 'Quote', 'İ', 'i'],
  ['Russian', 'KeyH', 'р', 'h'],
  ['Russian', 'KeyZ', 'Я', 'z'],
  ['Greek', 'KeyS', 'σ', 's'],
  ['Greek', 'KeyQ', ';', 'q'],
  ['Hebrew', 'KeyW', "'", 'w'],
  ['Arabic', 'KeyB', 'لا', 'b'],
  ['Thai', 'KeyH', '้', 'h'],
  ['any', 'Numpad4', '4', '4'],
  ['any', 'Numpad4', 'ArrowLeft', 'arrowleft'],
  ['any', '', 'H', 'h'],
])('on %s, %s types %s and is %s', (_layout, code, key, printed) => {
  expect(printedKeyOf({ code, key, shiftKey: false })).toBe(printed);
});

test.each([
  ['AZERTY', 'Digit1', '1'],
  ['AZERTY', 'KeyM', '?'],
  ['QWERTZ', 'Digit0', '='],
  ['Russian', 'Digit7', '?'],
  ['American', 'Digit1', '!'],
])('on %s, Shift and %s stay %s', (_layout, code, key) => {
  expect(printedKeyOf({ code, key, shiftKey: true })).toBe(key);
});
