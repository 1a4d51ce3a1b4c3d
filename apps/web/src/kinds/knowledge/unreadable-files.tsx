import type { KnowledgeBase } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { type FileStatus, useKnowledgeStatus } from './use-knowledge-status.ts'

const UNSEARCHED: FileStatus['state'][] = ['failed', 'empty']

/** Warns of the files that no search will find. The document cannot tell, so they are not among its problems. */
export function UnreadableFiles({ name, base }: { name: string; base: KnowledgeBase }) {
  const files = useKnowledgeStatus(base).data?.files ?? []
  const count = files.filter(({ state }) => UNSEARCHED.includes(state)).length
  if (count === 0) return null
  return (
    <Callout tone="warning">
      {count} of {countOf(files.length, 'file')} in {name} cannot be searched. Open it in the project tree to see why.
    </Callout>
  )
}
