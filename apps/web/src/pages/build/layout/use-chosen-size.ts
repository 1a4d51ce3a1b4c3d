import { useState } from 'react'
import { preference } from '../../../base/ui/preference.ts'

/** The size in pixels that the user has given a panel in this browser, if any. */
export function useChosenSize(panel: string) {
  const stored = preference(`size.${panel}`)
  const [size, setSize] = useState(() => Number(stored.read()) || undefined)
  function choose(next: number | undefined): void {
    stored.write(String(next ?? ''))
    setSize(next)
  }
  return [size, choose] as const
}
