import { diffProjects, type Project } from '@baton/spec'
import { useMemo } from 'react'
import { ChangeList } from '../../base/changes/change-list.tsx'
import { Callout } from '../../base/ui/callout.tsx'

/** `unchanged` is said if the two differ in nothing but their layout and name. */
export function VersionChanges({ older, newer, unchanged }: { older: Project; newer: Project; unchanged: string }) {
  const changes = useMemo(() => diffProjects({ ...older, name: newer.name }, newer), [older, newer])
  return changes.length > 0 ? <ChangeList changes={changes} /> : <Callout>{unchanged}</Callout>
}
