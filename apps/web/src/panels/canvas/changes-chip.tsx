import { diffProjects } from '@baton/spec'
import { X } from 'lucide-react'
import { useEffect } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { useProjectStatus } from '../../editor/document/open-project.ts'
import { useChangeMarks, useShowsChanges } from '../../editor/versions/changed-cards.ts'

/** Marks the cards with what has changed for as long as it is shown, and ends that. */
export function ChangesChip() {
  const live = useProjectStatus((state) => state.live)
  const draft = useDocument((project) => project)
  useEffect(() => {
    const changes = live ? diffProjects(live.document, draft) : []
    const marks = changes.flatMap(({ key: section, parts }) =>
      parts.map(({ key, type }) => [`${section}.${key}`, type] as const),
    )
    useChangeMarks.setState({ marks: new Map(marks) })
    return () => useChangeMarks.setState({ marks: undefined })
  }, [live, draft])
  if (!live) return null
  return (
    <Button size="sm" title="Hide the marks" onClick={() => useShowsChanges.setState(false)}>
      Changes since v{live.version} <X />
    </Button>
  )
}
