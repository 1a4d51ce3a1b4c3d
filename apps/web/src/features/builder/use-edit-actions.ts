import { useSubject } from '../canvas/use-subject.ts'
import { useViewportControl } from '../canvas/use-viewport-control.ts'
import { useSelect, useSelection } from './builder-view.ts'
import { editActions } from './edit-actions.ts'

export function useEditActions() {
  const visibleArea = useViewportControl().visible
  return editActions({ selection: useSelection(), isOverview: !useSubject(), visibleArea, select: useSelect() })
}
