import { create } from 'zustand'

export const useIsShortcutsSheetOpen = create(() => false)

export const openShortcutsSheet = () => useIsShortcutsSheetOpen.setState(true)
