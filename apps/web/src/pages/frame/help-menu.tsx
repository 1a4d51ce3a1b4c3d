import { useMatches } from '@tanstack/react-router'
import { BookOpen, CircleHelp, FileText, Keyboard } from 'lucide-react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '../../base/ui/menu.tsx'
import { openShortcutsSheet } from '../../editor/view/shortcuts-sheet.ts'
import { HELP_TOPICS, TUTORIAL } from './help-topics.ts'

/** In a tab of its own, so that whatever is open or half typed here stays as it is. */
const openDocs = (slug: string) => window.open(`/help/${slug}`, '_blank', 'noopener')

export function HelpMenu() {
  const route = useMatches({ select: (matches) => matches.findLast(({ routeId }) => routeId in HELP_TOPICS)?.routeId })
  return (
    <Menu
      trigger={
        <IconButton label="Help" size="md">
          <CircleHelp />
        </IconButton>
      }
    >
      <MenuLabel>Docs, in a new tab</MenuLabel>
      {(HELP_TOPICS[route ?? ''] ?? [TUTORIAL]).map(([slug, label]) => (
        <MenuItem key={slug} icon={<FileText />} onSelect={() => openDocs(slug)}>
          {label}
        </MenuItem>
      ))}
      <MenuItem icon={<BookOpen />} onSelect={() => openDocs('')}>
        Browse and search the docs
      </MenuItem>
      {route === '/projects/$name/' && (
        <>
          <MenuSeparator />
          <MenuItem icon={<Keyboard />} onSelect={openShortcutsSheet}>
            Keyboard shortcuts
          </MenuItem>
        </>
      )}
    </Menu>
  )
}
