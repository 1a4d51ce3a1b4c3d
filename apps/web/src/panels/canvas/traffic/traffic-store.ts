import { create } from 'zustand'

/** Empty while the overlay is off. */
export const useTrafficStore = create<{ counts?: Map<string, number>; greatest: number }>(() => ({ greatest: 0 }))
