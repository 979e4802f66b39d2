import { expect, it } from 'vitest';
import { type Received, reword } from './reword.ts';

const text = 'As it came.';
const theGame = { key: 'table.theGame', text: 'Das Spiel' };

it.each<[string, Omit<Received, 'text'>, string]>([
  ['no gaps', { key: 'names.noName' }, 'Type a name first.'],
  [
    'a gap',
    { key: 'names.longName', params: { limit: 12 } },
    'A name can have at most 12 characters.',
  ],
])('words a phrase with %s from its key', (_, source, expected) => {
  expect(reword({ ...source, text })).toBe(expected);
});

it.each<[string, unknown, string]>([
  ['a phrase', theGame, 'The game'],
  ['a phrase that it does not know', { key: 'later.phrase', text: 'The pad' }, 'The pad'],
  ['a list', [theGame, 'Ann', 7], 'The game, Ann and 7'],
  ['a choice', { anyOf: [theGame, 'Ann'] }, 'The game or Ann'],
  ['a name that looks like a message', '{what} <b>', '{what} <b>'],
])('fills a gap with %s', (_, what, filled) => {
  expect(reword({ key: 'core.notJson', params: { what }, text })).toBe(
    `${filled} is not complete, valid JSON.`,
  );
});

it.each<[string, Omit<Received, 'text'>]>([
  ['no key', {}],
  ['a key from a later release', { key: 'later.phrase', params: { count: 2 } }],
  ['a key that every object has', { key: 'toString' }],
  ['no parameters for its gaps', { key: 'names.longName' }],
  ['other parameters than it has here', { key: 'names.longName', params: { most: 12 } }],
  ['a parameter of no known form', { key: 'core.notJson', params: { what: { odd: 1 } } }],
  ['an empty parameter', { key: 'core.notJson', params: { what: null } }],
])('shows a phrase with %s as it came', (_, source) => {
  expect(reword({ ...source, text })).toBe(text);
});
