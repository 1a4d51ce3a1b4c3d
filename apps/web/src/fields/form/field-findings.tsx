import { Callout } from '../../base/ui/callout.tsx'
import { getDocument } from '../../editor/document/document-store.ts'
import { findingKey, useFindingsAt } from '../../editor/problems/findings-store.ts'
import { messageInWords } from '../../editor/problems/problem-in-words.ts'
import { fieldPath, type ValueBinding } from './binding.ts'
import { FindingDetails } from './finding-details.tsx'

/** What the doctor says about these fields, to stand below them. */
export function FieldFindings({ at }: { at: ValueBinding<unknown>[] }) {
  return useFindingsAt(...at.map(fieldPath)).map((finding) => (
    <Callout key={findingKey(finding)} tone="warning" className="shrink-0">
      <p className="mb-1 font-medium">{messageInWords(getDocument(), finding)}</p>
      <FindingDetails finding={finding} />
    </Callout>
  ))
}
