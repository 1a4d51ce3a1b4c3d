import { create } from 'zustand'
import { MOD_KEY } from '../../base/ui/keyboard.ts'
import { preference } from '../../base/ui/preference.ts'

/** The panels beside the canvas. The form is open while the URL selects something. */
export type Panel = 'tree' | 'form' | 'chat'

/** The key that, with Ctrl or ⌘, opens and closes each. */
export const PANEL_KEYS = { tree: 'B', form: 'I', chat: 'J' } as const

export const panelShortcut = (panel: Panel): string => `${MOD_KEY} ${PANEL_KEYS[panel]}`

const openness = (panel: Panel) => preference(`panel.${panel}`)

interface Panels {
  tree: boolean
  chat: boolean
  /** The one last asked for, which stays when the window has no room for all. */
  latest?: Panel
}

export const usePanels = create<Panels>(() => ({
  tree: openness('tree').read() !== 'closed',
  chat: openness('chat').read() !== 'closed',
}))

export function showPanel(panel: 'tree' | 'chat'): void {
  openness(panel).write('open')
  usePanels.setState({ [panel]: true, latest: panel })
}

export function hidePanel(panel: 'tree' | 'chat'): void {
  openness(panel).write('closed')
  usePanels.setState({ [panel]: false })
}
