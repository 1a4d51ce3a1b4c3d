import { History } from 'lucide-react'
import { onDemand } from '../../base/browser/on-demand.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Menu, MenuLabel } from '../../base/ui/menu.tsx'
import type { ConversationListProps } from './conversation-list.tsx'

const ConversationList = onDemand(() => import('./conversation-list.tsx'), 'ConversationList')

export function PastConversations(props: ConversationListProps) {
  const trigger = (
    <IconButton label="Past conversations">
      <History />
    </IconButton>
  )
  return (
    <Menu trigger={trigger} className="max-h-[min(28rem,var(--radix-dropdown-menu-content-available-height))] w-80">
      <MenuLabel>Past conversations</MenuLabel>
      <ConversationList {...props} />
    </Menu>
  )
}
