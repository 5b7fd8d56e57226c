import { describe, expect, test } from 'vitest';
import { Casino } from '../../support/casino.ts';

const LIST = `Ana de la Cruz, 4; Jürgen Müller, 4; Guðrún Jónsdóttir, Table 14; John Smith, Sales;
  Mia Chen, Sales; Mia Chen, Legal; Mr Sam Lee; Dr Sam Lee; Joanna Roe; Zoë O’Neill; Søren Tomlin;
  Ada Okafor; Ada Okafor +1; Ольга Иванова; 李明; Linda Mueller; Johanna Dale`;

function evening() {
  const guests = LIST.split(/;\s+/).map((row) => {
    const [name, team = null] = row.split(', ');
    return { name, team };
  });
  return new Casino().open().send('import-guests', { guests });
}

function find(casino, text, at?) {
  const { guests, enter } = casino.ask('guests', { text, limit: 9, at });
  return [guests.map(({ number }) => number), enter];
}

describe('a guest is found', () => {
  const casino = evening();

  test.each([
    ['cruz, ana', [1]],
    ['delacruz', [1]],
    ['DE-LA-CRUZ', [1]],
    ['muller', [2]],
    ['mueller', [2, 16]],
    ['Müller', [2, 16]],
    ['gudrun', [3]],
    ["o'neill z", [10]],
    ['soeren', [11]],
    ['olga', [14]],
    ['ольга', [14]],
    ['李', [15]],
    ['ada', [12, 13]],
    ['jon smith', [4]],
    ['smith jon', [4]],
    ['4', [4, 1, 2]],
    ['#12', [12]],
    ['table 4', [1, 2]],
    ['t14', [3]],
    ['sal', [4, 5]],
    ['%', []],
    ['99', []],
    ['Bea', []],
  ])('by %s', (text, numbers) => {
    expect(find(casino, text)[0]).toEqual(numbers);
  });

  test('and it is said how many there are beyond the limit', () => {
    expect(casino.ask('guests', { text: 'mia', limit: 1 })).toMatchObject({
      guests: [{}],
      matching: 2,
      total: 17,
    });
  });
});

describe('Enter', () => {
  const places = [undefined, 'door', 'table'];

  test.each([
    ['ada', 'first first first'],
    ['5', 'first first first'],
    ['joh', 'ask ask ask'],
    ['jon smith', 'ask ask ask'],
    ['oanna', 'first ask new'],
    ['table 14', 'first first new'],
    ['Bea Newman', 'new new new'],
  ])('after %s means, at the cashier, the door and the table: %s', (text, meanings) => {
    const casino = evening();
    expect(places.map((at) => find(casino, text, at)[1]).join(' ')).toBe(meanings);
  });

  test.each(['mia', 'Mia Chen', 'chen', 'sam lee'])(
    'never picks between namesakes after %s',
    (text) => {
      const casino = evening();
      const [first] = casino.ask('guests', { text, limit: 1 }).guests;
      casino.send('check-in', { guests: [first.id] }).send('seat', { box: 1, guest: first.id });
      expect(places.map((at) => find(casino, text, at)[1])).toEqual(['ask', 'ask', 'ask']);
    },
  );

  test('takes the one who is still to come, or still to sit', () => {
    const casino = evening();
    const { id } = casino.guest('John Smith');
    casino.send('check-in', { guests: [id] }).send('seat', { box: 1, guest: id });
    for (const at of ['door', 'table']) expect(find(casino, 'joh', at)).toEqual([[17, 4], 'first']);
  });

  test('adds no second guest of a name unasked, though Jo is not John', () => {
    const casino = new Casino().open({ guests: ['John Smith'] });
    casino.serve('John Smith', 'mark-guest', { presence: 'here' });
    expect(find(casino, 'john smith', 'table')[1]).toBe('ask');
    expect(find(casino, 'john smith', 'door')[1]).toBe('first');
    expect(find(casino, 'Jo', 'table')[1]).toBe('new');
  });
});
