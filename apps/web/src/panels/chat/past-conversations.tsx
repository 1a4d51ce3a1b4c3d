import { useQuery } from '@tanstack/react-query'
import { History } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { formatShortMoment } from '../../base/format/run-figures.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Menu, MenuItem, MenuLabel, MenuRadioGroup, MenuRadioItem } from '../../base/ui/menu.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'

interface PastConversationsProps {
  openId: string | undefined
  onOpen: (conversationId: string) => void
}

function Conversations({ openId, onOpen }: PastConversationsProps) {
  const { data, error } = useQuery(trpc.conversations.list.queryOptions({ projectId: useProjectId() }))
  if (!data?.length) {
    return <MenuItem disabled>{data ? 'None yet' : error ? errorMessage(error) : 'Loading…'}</MenuItem>
  }
  return (
    <MenuRadioGroup value={openId} onValueChange={onOpen}>
      {data.map(({ id, title, agent, updatedAt }) => (
        <MenuRadioItem key={id} value={id}>
          <span dir="auto" className="block truncate">
            {title}
          </span>
          <span className="block truncate text-muted text-sm">
            {formatShortMoment(updatedAt)} · {agent}
          </span>
        </MenuRadioItem>
      ))}
    </MenuRadioGroup>
  )
}

export function PastConversations(props: PastConversationsProps) {
  const trigger = (
    <IconButton label="Past conversations">
      <History />
    </IconButton>
  )
  return (
    <Menu trigger={trigger} className="max-h-[min(28rem,var(--radix-dropdown-menu-content-available-height))] w-80">
      <MenuLabel>Past conversations</MenuLabel>
      <Conversations {...props} />
    </Menu>
  )
}
