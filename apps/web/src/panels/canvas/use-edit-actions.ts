import { useSelect, useSelection } from '../../editor/view/builder-view.ts'
import { useSubject } from '../../editor/view/canvas-subject.ts'
import { editActions } from './edit-actions.ts'
import { useViewportControl } from './use-viewport-control.ts'

export function useEditActions() {
  const visibleArea = useViewportControl().visible
  return editActions({ selection: useSelection(), isOverview: !useSubject(), visibleArea, select: useSelect() })
}
