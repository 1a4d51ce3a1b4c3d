import { expect, it } from 'vitest'
import { readUpdate, readUpdates, updateSchema } from './read-update.ts'

const read = (content) =>
  readUpdate(
    '7',
    updateSchema.parse({ update_id: 1, message: { chat: { id: 2 }, from: { id: 3, first_name: 'A' }, ...content } }),
  )
const paragraph = (text) => ({ type: 'paragraph', text })

it('reads the words of a rich message', () => {
  const blocks = [
    { type: 'heading', size: 1, text: ['Order ', { type: 'bold', text: { type: 'code', text: '20817' } }] },
    paragraph([
      { type: 'strikethrough', text: 'Size 41' },
      ' ',
      { type: 'url', text: 'these', url: 'https://shop.example/1' },
    ]),
    { type: 'divider' },
    { type: 'list', items: [{ label: '1.', has_checkbox: true, is_checked: true, blocks: [paragraph('Boots')] }] },
    { type: 'table', cells: [[{ text: 'Size' }, {}, { text: '42' }]] },
    { type: 'details', summary: 'More', blocks: [{ type: 'photo', photo: [], caption: { text: 'The sole' } }] },
  ]
  expect(read({ rich_message: { blocks } })[0].text.split('\n')).toEqual([
    'Order 20817',
    '~~Size 41~~ these (https://shop.example/1)',
    '1. [x] Boots',
    'Size |  | 42',
    'More',
    'The sole',
  ])
})

it('takes what has no words as a message to answer, and a notice as none', () => {
  for (const content of [{ rich_message: { blocks: [{ type: 'photo', photo: [] }] } }, { live_photo: {} }]) {
    expect(read(content)).toMatchObject([{ type: 'message', text: undefined }])
  }
  expect(read({ new_chat_title: 'Shop' })).toEqual([])
})

it('joins an album, and takes the largest size of each photo', () => {
  const update = (update_id, content) => ({
    update_id,
    message: { chat: { id: 2 }, from: { id: 3, first_name: 'A' }, ...content },
  })
  const photo = (id) => ({ media_group_id: 'g', photo: [{ file_id: 'small' }, { file_id: id }] })
  const updates = [update(1, photo('a')), update(2, { text: 'Hi' }), update(3, { ...photo('b'), caption: 'Torn' })]
  expect(readUpdates('7', updates)).toMatchObject([
    { key: '7 1', text: 'Torn', files: [{ id: 'a' }, { id: 'b' }] },
    { key: '7 2', text: 'Hi', files: [] },
  ])
})
