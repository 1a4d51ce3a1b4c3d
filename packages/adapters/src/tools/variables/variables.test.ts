import { expect, it } from 'vitest'
import { createAdapter } from './index.ts'

it('saves no blank text over a variable, and says so', async () => {
  const args = { accountId: '', name: ' \u00a0\u200b', issue: 'Late', count: 0, urgent: false }
  expect(await createAdapter().steer({ kind: 'variables', variables: Object.keys(args) }, args)).toEqual({
    status: 'completed',
    output: 'Saved: issue, count, urgent. Blank, and so left unchanged: accountId, name.',
    variables: { issue: 'Late', count: 0, urgent: false },
  })
})
