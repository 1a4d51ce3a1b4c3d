import { FACT_LIMITS } from '@baton/spec'
import { expect, it } from 'vitest'
import { createAdapter } from './index.ts'

/** Calls the tool on `saved`, which it changes in place. */
async function call(args, saved, shown = [...saved]) {
  const change = async (plan) => {
    const { add, remove } = plan([...saved])
    if (remove) saved.splice(saved.indexOf(remove), 1)
    if (add) saved.push(add)
  }
  const { output, error } = await createAdapter().steer({}, args, { facts: { shown: () => shown, change } })
  return output ?? error.message
}

it.each([
  [{ fact: ' Likes\n blue ' }, 'Saved.', ['Wears 42.', 'Likes blue']],
  [{ fact: 'wears 42', replaces: '' }, 'Saved.', ['Wears 42.']],
  [{ fact: 'Wears 43.', replaces: 'wears 42' }, 'Saved.', ['Wears 43.']],
  [{ fact: 'Wears 42', action: 'forget' }, 'Forgotten.', []],
])('takes %j, and a repeat after a crash changes nothing more', async (args, output, left) => {
  const saved = ['Wears 42.']
  for (const _ of ['first', 'repeat']) expect([await call(args, saved, ['Wears 42.']), saved]).toEqual([output, left])
})

it('tells the model how to mend a call', async () => {
  expect(await call({ fact: 'Size', action: 'forget' }, ['Wears 42.'])).toContain('exactly: ["Wears 42."]')
  expect(await call({ fact: 'Wears 43.', replaces: 'Size' }, ['Wears 42.'])).toContain('nothing was replaced')
  expect(await call({ fact: 'x'.repeat(FACT_LIMITS.chars + 1) }, [])).toContain('Shorten it')
  expect(await call({ fact: ' ' }, [])).toContain('empty')
  const full = Array.from({ length: FACT_LIMITS.count }, (_, index) => `Fact ${index}`)
  expect(await call({ fact: 'More' }, full)).toContain('Call again with `replaces`')
  expect(await call({ fact: 'More', replaces: 'Fact 3' }, full)).toBe('Saved.')
  expect(full).toHaveLength(FACT_LIMITS.count)
})
