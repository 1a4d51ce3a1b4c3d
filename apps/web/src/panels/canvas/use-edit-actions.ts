import { useSelect, useSelection } from '../../editor/view/builder-view.ts'
import { useSubject } from '../../editor/view/canvas-subject.ts'
import type { Selection } from '../../editor/view/selection.ts'
import { editActions } from './edit-actions.ts'
import { useViewportControl } from './use-viewport-control.ts'

/** With `target`, the actions are on that alone, whatever is selected. */
export function useEditActions(target?: Selection) {
  const visibleArea = useViewportControl().visible
  return editActions({ target, selection: useSelection(), isOverview: !useSubject(), visibleArea, select: useSelect() })
}
