import { readProject, suggestName, type TestCase } from '@baton/spec'
import { trpcClient } from '../../base/api/trpc.ts'
import { flushDocument, getDocument } from '../../editor/document/document-store.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'

const NAME_WORDS = 4
/** Short words say little of what a message is about: "When do I get a". */
const TELLING_WORD = /\p{L}{4,}/gu

/** The conversation up to a run, as a test for the open project's draft. */
export const recordTest = (runId: string) => flushDocument().then(() => trpcClient.tests.record.query({ runId }))

export function suggestTestName(message = ''): string {
  const opening = message.match(TELLING_WORD)?.slice(0, NAME_WORDS).join(' ') ?? ''
  return suggestName(opening, { style: 'camel', fallback: 'test', taken: Object.keys(getDocument().tests ?? {}) })
}

/** False if it was refused, which the user has then been told. */
export const saveTests = (label: string, tests: Record<string, TestCase>): boolean =>
  tryEdit(label, (draft) => {
    const project = getDocument()
    // A draft past the document's limits could not be saved at all.
    const all = { ...project.tests, ...tests }
    readProject({ ...project, tests: all })
    draft.tests = all
  })

export const saveTest = (name: string, test: TestCase): boolean => saveTests(`Add ${name}`, { [name]: test })
