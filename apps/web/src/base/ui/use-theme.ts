import { create } from 'zustand'
import { preference } from './preference.ts'

export type ThemeChoice = 'system' | 'light' | 'dark'

interface ThemeState {
  choice: ThemeChoice
  /** What is on screen. */
  theme: 'light' | 'dark'
  choose: (choice: ThemeChoice) => void
}

// public/first-paint-theme.js reads the same preference.
const stored = preference('theme')
const systemDark = matchMedia('(prefers-color-scheme: dark)')

function storedChoice(): ThemeChoice {
  const value = stored.read()
  return value === 'light' || value === 'dark' ? value : 'system'
}

function apply(choice: ThemeChoice): Pick<ThemeState, 'choice' | 'theme'> {
  const systemTheme = systemDark.matches ? 'dark' : 'light'
  const theme = choice === 'system' ? systemTheme : choice
  document.documentElement.dataset.theme = theme
  return { choice, theme }
}

export const useTheme = create<ThemeState>((set) => ({
  ...apply(storedChoice()),
  choose(choice) {
    stored.write(choice)
    set(apply(choice))
  },
}))

systemDark.addEventListener('change', () => useTheme.setState(({ choice }) => apply(choice)))
addEventListener('storage', () => useTheme.setState(apply(storedChoice())))
