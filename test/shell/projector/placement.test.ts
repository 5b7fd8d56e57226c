import { describe, expect, test } from 'vitest';
import {
  dealerScreen,
  projectorPlacement,
  rememberScreen,
} from '../../../electron/shell/projector/placement.ts';

function screen(id, label, x, width, height, internal = false) {
  const bounds = { x, y: 0, width, height };
  return { id, label, internal, bounds, workArea: bounds };
}
const laptop = screen(1, 'Built-in', 0, 1280, 720, true);
const projector = screen(2, 'Projector', 1280, 1920, 1080);
const foyer = screen(3, 'Foyer TV', 3200, 3840, 2160);
const [theProjector, onTheProjector] = [
  rememberScreen(projector),
  { state: 'projector', screen: projector },
];
const IN_A_WINDOW = { state: 'window', bounds: { x: 256, y: 144, width: 768, height: 432 } };
const UNPLUGGED = { state: 'unplugged' };

const rebooted = { ...screen(3, 'Projector', -1920, 1920, 1080) };
const resized = screen(9, 'Projector', 1280, 1024, 768);
const nameless = screen(9, '', 1280, 1920, 1080);

test.each([
  ['there is a second display', [projector], {}, onTheProjector],
  ['there is one display', [], {}, IN_A_WINDOW],
  ['the displays are mirrored', [screen(4, 'Projector', 0, 1024, 768)], {}, IN_A_WINDOW],
  [
    'the host wants a window',
    [projector],
    { choice: 'window', lastUsed: theProjector },
    IN_A_WINDOW,
  ],
  [
    'the host asks to cover the laptop',
    [],
    { covering: true },
    { state: 'covering', screen: laptop },
  ],
  ['the cable comes out', [], { lastUsed: theProjector }, UNPLUGGED],
  ['it goes back in', [projector], { lastUsed: theProjector }, onTheProjector],
  [
    'another display is added in mid-show',
    [foyer, projector],
    { lastUsed: theProjector },
    onTheProjector,
  ],
  [
    'the chosen one comes out, and another is there',
    [foyer],
    { choice: theProjector, lastUsed: theProjector },
    UNPLUGGED,
  ],
  [
    'the chosen one is not at this venue',
    [foyer],
    { choice: theProjector },
    { state: 'projector', screen: foyer },
  ],
  [
    'the chosen one is plugged in late',
    [foyer, projector],
    { choice: theProjector, lastUsed: rememberScreen(foyer) },
    onTheProjector,
  ],
  [
    'a reboot has swapped the ids and places',
    [{ ...foyer, id: 2 }, rebooted],
    { choice: theProjector },
    { state: 'projector', screen: rebooted },
  ],
  [
    'the chosen one has changed size',
    [foyer, resized],
    { choice: theProjector },
    { state: 'projector', screen: resized },
  ],
  [
    'displays have no names',
    [{ ...foyer, label: '' }, nameless],
    { choice: { ...theProjector, label: '' } },
    { state: 'projector', screen: nameless },
  ],
])('when %s', (_what, others, more, placement) => {
  const situation = {
    screens: [...others, laptop],
    dealers: laptop,
    choice: 'auto',
    lastUsed: null,
    covering: false,
  };
  expect(projectorPlacement({ ...situation, ...more })).toEqual(placement);
});

test('the dealer keeps the laptop even when the projector is the main display', () => {
  expect(dealerScreen([projector, laptop], projector, 'auto')).toBe(laptop);
});

describe('where the system does not say which screen is built in', () => {
  const own = screen(1, 'eDP-1', 0, 1920, 1080);
  const [namelessOwn, namelessProjector] = [own, projector].map((each) => ({ ...each, label: '' }));
  const twin = { ...own, label: projector.label };

  test.each([
    ['the chosen projector is the main display', [projector, own], theProjector, own],
    ['it is, at another size', [resized, own], theProjector, own],
    [
      'it is, and has no name',
      [namelessProjector, namelessOwn],
      rememberScreen(namelessProjector),
      namelessOwn,
    ],
    ['it is the only display', [projector], theProjector, projector],
    ['the laptop only has its size', [own, foyer], theProjector, own],
    [
      'so does a nameless one',
      [namelessOwn, foyer],
      rememberScreen(namelessProjector),
      namelessOwn,
    ],
    ['both have the same name', [twin, projector], theProjector, twin],
    ['none was chosen', [own, projector], 'auto', own],
  ])('the dealer stays off the projector when %s', (_what, screens, choice, dealers) => {
    expect(dealerScreen(screens, screens[0], choice)).toBe(dealers);
  });
});
