import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react'
import { flushSync } from 'react-dom'
import { focusHome } from '../../../base/ui/return-focus.ts'
import { useBuilderSearch, useMergeSearch, useSelection } from '../../../editor/view/builder-view.ts'
import { hidePanel, PANEL_KEYS, type Panel, showPanel, usePanels } from '../../../editor/view/panel-store.ts'
import { PROJECT_SETTINGS } from '../../../editor/view/project-search.ts'
import { onShortcut } from '../on-shortcut.ts'
import type { Widths } from './fit-panels.ts'

const FOCUS_TARGETS = { tree: '[data-tree-row]', form: '[data-inspector]', chat: '[data-message-box]' }

const focusPanel = (panel: Panel) => document.querySelector<HTMLElement>(FOCUS_TARGETS[panel])?.focus()

/** Opens and closes the panels, by their keys too, and sees that the focus goes along. */
export function usePanelToggles(shown: Widths) {
  const mergeSearch = useMergeSearch()
  const select = useBuilderSearch((search) => search.select)
  const isSelected = useSelection() !== undefined
  const lastSelect = useRef<string>(undefined)
  useEffect(() => {
    // What has been deleted cannot be opened again.
    if (select) lastSelect.current = isSelected ? select : undefined
  }, [select, isSelected])

  async function openForm(path: string): Promise<void> {
    usePanels.setState({ latest: 'form' })
    await mergeSearch({ select: path }, { replace: true })
    requestAnimationFrame(() => focusPanel('form'))
  }

  function toggle(panel: Panel): void {
    if (shown[panel]) {
      // A field that commits as it loses the focus does so now, while it is still there.
      if (document.activeElement?.closest(`[data-panel=${panel}]`)) focusHome()
      if (panel === 'form') void mergeSearch({ select: undefined }, { replace: true })
      else hidePanel(panel)
    } else if (panel === 'form') {
      void openForm(lastSelect.current ?? PROJECT_SETTINGS)
    } else {
      flushSync(() => showPanel(panel))
      focusPanel(panel)
    }
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) =>
    onShortcut(event, (key) => {
      const panel = (['tree', 'form', 'chat'] as const).find((one) => key === `mod+${PANEL_KEYS[one].toLowerCase()}`)
      return panel && !event.shiftKey ? () => toggle(panel) : undefined
    }),
  )
  useLayoutEffect(() => {
    document.addEventListener('keydown', onKeyDown)
    return () => document.removeEventListener('keydown', onKeyDown)
  }, [])

  const before = useRef(shown)
  useEffect(() => {
    const hasClosed = (panel: Panel) => before.current[panel] && !shown[panel]
    const focused = document.activeElement
    const isLost = focused === document.body || focused?.closest('[data-panel][hidden]')
    if (isLost && (hasClosed('tree') || hasClosed('form') || hasClosed('chat'))) focusHome()
    before.current = shown
  })

  return { toggle, openSettings: () => void openForm(PROJECT_SETTINGS) }
}
