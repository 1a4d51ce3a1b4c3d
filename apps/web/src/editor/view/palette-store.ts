import type { ResourceSection } from '@baton/spec'
import { create } from 'zustand'

/** A resource that is to become a tool of some agent. */
export interface Gift {
  section: ResourceSection
  name: string
}

export interface PaletteState {
  isOpen: boolean
  query: string
  /** Enter was pressed before the commands had loaded, so the first match is run as soon as they have. */
  isEntered: boolean
  /** With this the palette lists only the agents that can be given it. */
  gift?: Gift
}

const CLOSED: PaletteState = { isOpen: false, query: '', isEntered: false }

export const usePalette = create(() => CLOSED)

export const openPaletteWith = (start: Partial<PaletteState>): void =>
  usePalette.setState({ ...CLOSED, ...start, isOpen: true }, true)

export const openCommandPalette = (): void => openPaletteWith({})

export const closeCommandPalette = (): void => usePalette.setState(CLOSED, true)
