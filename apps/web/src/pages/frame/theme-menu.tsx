import { Monitor, Moon, Sun } from 'lucide-react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Menu, MenuRadioGroup, MenuRadioItem } from '../../base/ui/menu.tsx'
import { useTheme } from '../../base/ui/use-theme.ts'

const options = [
  { value: 'system', label: 'System', icon: <Monitor /> },
  { value: 'light', label: 'Light', icon: <Sun /> },
  { value: 'dark', label: 'Dark', icon: <Moon /> },
] as const

export function ThemeMenu() {
  const { choice, theme, choose } = useTheme()
  return (
    <Menu
      trigger={
        <IconButton label="Theme" size="md">
          {theme === 'dark' ? <Moon /> : <Sun />}
        </IconButton>
      }
    >
      <MenuRadioGroup value={choice}>
        {options.map(({ value, label, icon }) => (
          <MenuRadioItem key={value} value={value} icon={icon} onSelect={() => choose(value)}>
            {label}
          </MenuRadioItem>
        ))}
      </MenuRadioGroup>
    </Menu>
  )
}
