import { createContext } from 'react'
import { create } from 'zustand'
import { preference } from '../../../base/ui/preference.ts'
import { SegmentedControl } from '../../../base/ui/segmented-control.tsx'

const VIEWS = [
  { value: 'formatted', label: 'Formatted' },
  { value: 'json', label: 'JSON' },
] as const

type View = (typeof VIEWS)[number]['value']

const remembered = preference('detail-view')

/** How every section of every span shows its value. */
export const useDetailView = create<View>(() => (remembered.read() === 'json' ? 'json' : 'formatted'))

/** Whether a switch stands above the sections. One that stands alone shows its own. */
export const HasViewSwitch = createContext(false)

function choose(view: View): void {
  useDetailView.setState(view)
  remembered.write(view)
}

export function ViewSwitch() {
  return <SegmentedControl label="Show values as" options={VIEWS} value={useDetailView()} onChange={choose} />
}
