import { create } from 'zustand'

const narrow = matchMedia('(width < 48rem)')

/** Whether the window is as narrow as a phone's, which is when Tailwind's `max-md:` applies. */
export const useIsNarrow = create(() => narrow.matches)

narrow.addEventListener('change', () => useIsNarrow.setState(narrow.matches))
