import { useNodeId } from '@xyflow/react'
import { OwnerAvatar } from '../../../editor/view/owner-avatar.tsx'
import { hasLongTitle } from '../graph/card-sizes.ts'
import { useViewStore } from '../view-store.ts'
import { CardHeading } from './card-heading.tsx'
import { TitleEditor } from './title-editor.tsx'

export function useIsEditing(): boolean {
  const id = useNodeId()
  return useViewStore(({ editing }) => editing === id)
}

export function AgentHeading({ name, title, isWide }: { name: string; title: string; isWide?: boolean }) {
  return (
    <CardHeading
      icon={<OwnerAvatar name={name} />}
      title={title}
      subtitle={name}
      isTall={!isWide && hasLongTitle(title)}
      editor={useIsEditing() && <TitleEditor agent={name} title={title} />}
    />
  )
}
