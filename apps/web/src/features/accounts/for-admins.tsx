import type { ReactNode } from 'react'
import { useIsAdmin } from '../../api/session.ts'

export function ForAdmins({ children }: { children: ReactNode }) {
  return useIsAdmin() ? children : null
}
