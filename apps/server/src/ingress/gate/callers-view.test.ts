import { foldEvents, newEvent, unreadableTable } from '@baton/spec'
import { expect, it } from 'vitest'
import { callersView } from './callers-view.ts'

function toldOf(name: string) {
  const attachments = [{ name: 'mine.csv', mediaType: 'text/csv', size: 1, sha256: 'a'.repeat(64) }]
  const message = `Stage 1 of survey failed: ${unreadableTable(name)} Another table begins in row 9.`
  const state = foldEvents([
    newEvent('run.created', null, { agent: 'survey', message: '', context: {}, attachments }),
    newEvent('run.failed', null, { error: { code: 'unreadable-file', message } }),
  ])
  return callersView({ head: { id: 'run' }, state }).error?.message
}

it("says what is wrong with the caller's own table, and nothing of one that a tool returned", () => {
  expect(toldOf('mine.csv')).toBe('mine.csv cannot be read as a table. Another table begins in row 9.')
  expect(toldOf('payroll.csv')).toBe('A table could not be read.')
  expect(toldOf('not mine.csv')).toBe('A table could not be read.')
})
