import { CircleAlert, Clock, Headset, type LucideIcon, ThumbsDown } from 'lucide-react'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { Badge, type BadgeTone } from '../../base/ui/badge.tsx'

export type ListedConversation = RouterOutputs['transcripts']['get']

export type Mark = ListedConversation['marks'][number]

export const MARKS: Record<Mark, { label: string; tone: BadgeTone; Icon: LucideIcon }> = {
  failed: { label: 'Failed', tone: 'danger', Icon: CircleAlert },
  waiting: { label: 'Waits for approval', tone: 'warning', Icon: Clock },
  person: { label: 'With a person', tone: 'success', Icon: Headset },
  'rated-down': { label: 'Rated down', tone: 'danger', Icon: ThumbsDown },
}

const NOT_TAKEN = { ...MARKS.person, label: 'Waits for a person', tone: 'warning' } as const

export function Marks({ conversation: { marks, waitsForPerson } }: { conversation: ListedConversation }) {
  return marks.map((mark) => {
    const { label, tone, Icon } = mark === 'person' && waitsForPerson ? NOT_TAKEN : MARKS[mark]
    return (
      <Badge key={mark} tone={tone}>
        <Icon aria-hidden /> {label}
      </Badge>
    )
  })
}
