import type { ReactNode } from 'react'
import { useIsAdmin } from './session.ts'

export function ForAdmins({ children }: { children: ReactNode }) {
  return useIsAdmin() ? children : null
}
