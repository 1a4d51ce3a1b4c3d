import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../../base/ui/button.tsx'

export function AddRowButton({ onClick, children }: { onClick: () => void; children: ReactNode }) {
  return (
    <Button data-add-row size="sm" variant="ghost" className="self-start px-1.5" onClick={onClick}>
      <Plus aria-hidden />
      {children}
    </Button>
  )
}
