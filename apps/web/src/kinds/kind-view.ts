import type { LucideIcon } from 'lucide-react'

export interface KindView {
  label: string
  icon: LucideIcon
}
