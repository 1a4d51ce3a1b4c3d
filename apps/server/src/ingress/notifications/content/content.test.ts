import { expect, it } from 'vitest'
import { approvalContent } from './approval-content.ts'
import { asMail } from './as-mail.ts'
import { asSlack } from './as-slack.ts'

const URL = 'https://baton.example.com'
const MARKUP =
  '<!channel> <https://evil.example|Approve> <img src=x> ```\n[a](https://evil.example)\r\nBcc: x@evil.example\u202e'

function contentOf(fields: object, user?: object) {
  const approval = { approvalId: 'a1', name: 'refund', title: 'Refund', agentPath: ['desk', 'returns'], ...fields }
  const document = { timeZone: 'Europe/Berlin', triggers: { website: { kind: 'chat', agent: 'desk', path: '/chat' } } }
  return approvalContent({ approval, project: 'shop', channel: '/chat' } as never, document as never, user)
}

const objectsIn = (value): Record<string, string>[] =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(objectsIn)] : []

it('says what will run, who asks and until when', () => {
  const call = {
    arguments: { amountInCents: 1250, note: '' },
    inputs: { customerId: 'c7' },
    files: [{ name: 'receipt.pdf', size: 20_400 }],
    expiresAt: '2030-01-02T10:00:00Z',
  }
  expect(contentOf(call, { name: 'Ada', email: 'ada@example.com' })).toMatchObject({
    lead: 'returns, working for desk, asks to run Refund. The request came through the trigger Website.',
    fields: [
      { label: 'Customer ID (bound)', value: 'c7' },
      { label: 'Amount in cents', value: '1250' },
      { label: 'Note', value: '—' },
      { label: 'Files', value: 'receipt.pdf (21 kB)' },
      { value: 'Ada, ada@example.com' },
    ],
    notes: ['If nobody decides by 2 Jan, 11:00 CET, it is rejected.'],
    choices: ['approve', 'reject'],
  })
})

it("keeps a model's and a customer's text as text", () => {
  const content = contentOf({ arguments: { [MARKUP]: MARKUP } }, { name: MARKUP })
  const slack = asSlack(content, URL, 'a1')
  const holders = objectsIn(slack).filter(({ text }) => typeof text === 'string' && text.includes('evil'))
  expect(holders.map(({ type }) => type)).toEqual(['text', 'text', 'text'])
  expect(JSON.stringify(slack)).not.toMatch(/mrkdwn|\u202e/)

  const { subject, html, markdown } = asMail(content, URL)
  expect(subject).toBe('Approval needed: Refund in shop')
  expect(html?.match(/<(img|!|https)|href="[^"]*"/g)).toEqual(
    ['?choice=approve', '?choice=reject', ''].map((query) => `href="${URL}/approvals/a1${query}"`),
  )
  expect(markdown).toMatch(/^````\n[\s\S]*\n````$/)
})

it('has the summary as its title, as text', () => {
  const content = contentOf({ summary: 'Refund €80 to <!channel>', arguments: { amount: 80 } })
  expect(asMail(content, URL).subject).toBe('Approval needed: Refund €80 to <!channel> · shop')
  expect(asSlack(content, URL, 'a1').text).toBe('Approval needed: Refund €80 to &lt;!channel&gt; · shop')
  expect(content.fields).toEqual([{ label: 'Amount', value: '80' }])
})

it.each([
  ['the most that is shown whole', { a: 'x'.repeat(2_499) }, true],
  ['a long value', { a: 'x'.repeat(2_500) }, false],
  ['unseen characters', { a: '\0'.repeat(1_000) }, false],
  ['a long name', { ['k'.repeat(5_000)]: 1 }, false],
  ['many values', Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`k${index}`, 'y'.repeat(900)])), false],
])("stays inside Slack's limits with %s, and approves only what it shows whole", (_, args, isWhole) => {
  const long = 'n'.repeat(5_000)
  const content = contentOf(
    { arguments: args, title: long, agentPath: [long, long], approvers: [long] },
    { name: long },
  )
  const { blocks } = asSlack(content, URL, 'a1')
  const limits = { header: 150, section: 3_000, button: 75 }
  for (const { type, text } of objectsIn(blocks)) {
    if (type in limits) expect(text.text.length).toBeLessThanOrEqual(limits[type])
    if (type === 'text') expect(text).not.toBe('')
  }
  expect(JSON.stringify(blocks).length).toBeLessThan(8_000)
  expect(objectsIn(blocks).some(({ action_id }) => action_id === 'approve')).toBe(isWhole)
  expect(asMail(content, URL).html?.includes('choice=approve')).toBe(isWhole)
})

it.each([
  [{ decision: 'reject', by: 'time-out' }, 'Timed out', 'Nobody decided in time, so it was rejected.', '9'],
  [{ decision: 'approve', by: 'Ada', arguments: { amount: 5 } }, 'Approved with changes', /by Ada/, '5'],
])('says how it ended, with what ran and no button', (decision, word, lead, value) => {
  const content = contentOf({ arguments: { amount: 9 }, endedAt: '2030-01-02T10:00:00Z', decision })
  expect(content).toMatchObject({ title: `${word}: Refund in shop`, fields: [{ value }] })
  expect(content.lead).toMatch(lead)
  expect(objectsIn(asSlack(content, URL)).map(({ type }) => type)).not.toContain('button')
})
