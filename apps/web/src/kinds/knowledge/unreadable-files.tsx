import type { KnowledgeBase } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { siteName, useSiteStatus } from './site-status.ts'
import { type FileStatus, useKnowledgeStatus } from './use-knowledge-status.ts'

const UNSEARCHED: FileStatus['state'][] = ['failed', 'empty']

/** Warns of the files and sites that no search will find. The document cannot tell, so they are not among its problems. */
export function UnreadableFiles({ name, base }: { name: string; base: KnowledgeBase }) {
  const files = useKnowledgeStatus(base).data?.files ?? []
  const count = files.filter(({ state }) => UNSEARCHED.includes(state)).length
  const sites = (useSiteStatus(base).data ?? []).filter(({ state, pages }) => state === 'failed' && pages === 0)
  const parts = [
    ...(count > 0 ? [`${count} of ${countOf(files.length, 'file')}`] : []),
    ...sites.map(({ url }) => siteName(url)),
  ]
  if (parts.length === 0) return null
  return (
    <Callout tone="warning">
      {new Intl.ListFormat('en').format(parts)} in {name} cannot be searched. Open it in the project tree to see why.
    </Callout>
  )
}
