import { expect, test } from 'vitest'
import { tellApart } from './tell-apart.ts'

const ASK = 'Find the yearly revenue of the company'

test.each([
  [
    'a shared sentence goes',
    [`${ASK} Acme Corp`, `${ASK} Acme Inc`, `${ASK} Globex`],
    ['… Acme Corp', '… Acme Inc', '… Globex'],
  ],
  [
    'a number keeps its noun',
    ['Please look into order 1 now', 'Please look into order 2 now'],
    ['… order 1 now', '… order 2 now'],
  ],
  ['a short start stays', ['order 1', 'order 2'], ['order 1', 'order 2']],
  ['equal texts stay whole', [ASK, ASK], [ASK, ASK]],
  [
    'an odd one out spoils nothing',
    [`${ASK} Acme`, `${ASK} Globex`, 'Hello'],
    ['Find the … Acme', 'Find the … Globex', 'Hello'],
  ],
  ['a text that is the start of another', [ASK, `${ASK} Acme`, ''], [ASK, 'Find the … Acme', '']],
  ['addresses', ['https://shop.example/api/orders/a1', 'https://shop.example/api/orders/b2'], ['…a1', '…b2']],
  ['Hebrew', ['בדוק בבקשה את מצב המשלוח אל חיפה', 'בדוק בבקשה את מצב המשלוח אל אילת'], ['… חיפה', '… אילת']],
  [
    'Chinese',
    ['请查找下面这家公司去年全年的营业收入：华为', '请查找下面这家公司去年全年的营业收入：小米'],
    ['…华为', '…小米'],
  ],
])('%s', (_, texts, labels) => {
  expect(tellApart(texts)).toEqual(labels)
})

test('two differences far apart are both kept', () => {
  const texts = ['Acme', 'Globex'].flatMap((name) =>
    ['Spain', 'Peru'].map((land) => `${ASK} ${name} and list all of its offices in ${land}`),
  )
  expect(tellApart(texts)).toEqual([
    '… Acme and … Spain',
    '… Acme and … Peru',
    '… Globex and … Spain',
    '… Globex and … Peru',
  ])
})
