import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Doc } from './docs.ts'

interface DocLinkProps {
  doc: Doc
  hash?: string
  className?: string
  onClick?(): void
  children: ReactNode
}

export function DocLink({ doc, hash, ...props }: DocLinkProps) {
  return (
    <Link
      to="/help/$"
      params={{ _splat: doc.slug }}
      hash={hash}
      activeOptions={{ exact: true, includeHash: !!hash }}
      {...props}
    />
  )
}
