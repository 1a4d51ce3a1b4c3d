import { create } from 'zustand'

export const useIsPaletteOpen = create(() => false)

export const openCommandPalette = (): void => useIsPaletteOpen.setState(true)
