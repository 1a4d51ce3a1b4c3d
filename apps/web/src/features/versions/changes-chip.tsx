import { X } from 'lucide-react'
import { useProjectStatus } from '../../document/open-project.ts'
import { Button } from '../../ui/button.tsx'
import { useShowsChanges } from './changed-cards.ts'

const hide = () => useShowsChanges.setState(false)

/** Says that the cards are marked with what has changed, and ends that. */
export function ChangesChip() {
  const isShown = useShowsChanges()
  const version = useProjectStatus((state) => state.live?.version)
  if (!isShown || !version) return null
  return (
    <Button size="sm" title="Hide the marks" onClick={hide}>
      Changes since v{version} <X />
    </Button>
  )
}
