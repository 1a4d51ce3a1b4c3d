import { Callout } from '../../ui/callout.tsx'
import { type Binding, fieldPath } from '../forms/binding.ts'
import { FindingDetails } from './finding-details.tsx'
import { findingKey, useFindingsAt } from './findings-store.ts'

/** What the doctor says about these fields, to stand below them. */
export function FieldFindings({ at }: { at: Binding<unknown>[] }) {
  return useFindingsAt(...at.map(fieldPath)).map((finding) => (
    <Callout key={findingKey(finding)} tone="warning" className="shrink-0">
      <p className="mb-1 font-medium">{finding.message}</p>
      <FindingDetails finding={finding} />
    </Callout>
  ))
}
