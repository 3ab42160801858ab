import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAddress } from '../../../../src/shell/app/address.ts';

const [route, link] = ['quoridor', '1-p-7-e2.e8-end'];

test.each([
  '#/quoridor/1-p-7-e2.e8-end',
  '#/quoridor/1-p-7-e2.e8-end.',
  '#/quoridor/1-p-7-e2.e8-end)!%E2%80%9D',
  '#/quoridor/1-p-7-e2.e8-end/',
  '#/quoridor/1-p-7-e2.e8-end?fbclid=a.b-c',
  '#/quoridor/1-p-7-e2.e8-end&utm_source=x',
  '#/quoridor/1-p-7-e2%2Ee8-end',
  '#%2Fquoridor%2F1%2Dp-7-e2.e8-end%3E',
  '#/quoridor/1-p-7-%0D%0A%20e2.%E2%80%8Be8-end%',
  '#quoridor/1-p-7-e2.e8-end',
  '#/Quoridor/1-p-7-e2.e8-end',
])('%s is the same game', (hash) => {
  expect(readAddress(hash)).toEqual({ route, link });
});

test.each(['#/quoridor', '#/quoridor.', '#/quoridor/', '#/quoridor/.', '#/quoridor?a=b/c'])(
  '%s has no link',
  (hash) => expect(readAddress(hash)).toEqual({ route, link: '' }),
);

test('an address that has been read is read the same again', () => {
  const readsAlike = (text) => {
    const read = readAddress(`#/quoridor/${text}`);
    expect(readAddress(`#/${read.route}/${read.link}`)).toEqual(read);
  };
  fc.assert(fc.property(fc.stringMatching(/^[\w.:/?&#)+ -]*$/), readsAlike), { seed: 3 });
});
