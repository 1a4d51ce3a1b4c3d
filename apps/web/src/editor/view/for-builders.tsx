import type { ReactNode } from 'react'
import { useIsReadOnly } from '../document/document-store.ts'

/** What only the open project's builders are offered. */
export function ForBuilders({ children }: { children: ReactNode }) {
  return useIsReadOnly() ? null : children
}
