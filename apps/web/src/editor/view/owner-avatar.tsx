import type { Owner } from '@baton/spec'
import type { ComponentProps } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { Avatar } from '../../base/look/avatar.tsx'
import { type Look, lookOf } from '../../base/look/look-of.ts'
import { useDocument } from '../document/document-store.ts'

type OwnerAvatarProps = Omit<ComponentProps<typeof Avatar>, keyof Look> & { section?: Owner['section']; name: string }

/** The avatar of an agent or a definition of the open project. */
export function OwnerAvatar({ section = 'agents', name, ...props }: OwnerAvatarProps) {
  return <Avatar {...useDocument(useShallow((project) => lookOf(project, { section, name })))} {...props} />
}
