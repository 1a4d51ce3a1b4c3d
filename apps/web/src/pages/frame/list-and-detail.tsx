import { ArrowLeft } from 'lucide-react'
import type { ReactNode } from 'react'
import { useIsNarrow } from '../../base/browser/use-is-narrow.ts'
import { Button } from '../../base/ui/button.tsx'
import { ResizableGroup, ResizablePanel, ResizeHandle } from '../../base/ui/resizable.tsx'

interface ListAndDetailProps {
  /** What the list holds, in the plural. */
  noun: string
  /** Stands above both, and belongs to the list. */
  toolbar?: ReactNode
  list: ReactNode
  detail: ReactNode
  /** On a phone, whether the detail covers the list. */
  isOpen: boolean
  onBack(): void
}

/** A list beside the details of one entry. A phone shows one of the two at a time. */
export function ListAndDetail({ noun, toolbar, list, detail, isOpen, onBack }: ListAndDetailProps) {
  if (useIsNarrow()) {
    return (
      <div className="relative min-h-0 flex-1">
        {/* It stays in place, and so keeps how far it was scrolled. */}
        <div className={`flex h-full flex-col ${isOpen ? 'invisible' : ''}`}>
          {toolbar}
          <div className="min-h-0 flex-1">{list}</div>
        </div>
        {isOpen && (
          <div className="absolute inset-0 flex flex-col">
            <div className="border-b px-1">
              <Button variant="ghost" className="h-11" onClick={onBack}>
                <ArrowLeft /> Back to {noun}
              </Button>
            </div>
            <div className="min-h-0 flex-1">{detail}</div>
          </div>
        )}
      </div>
    )
  }
  return (
    <>
      {toolbar}
      <div className="min-h-0 flex-1">
        <ResizableGroup orientation="horizontal">
          <ResizablePanel defaultSize={400} minSize={280} maxSize="50%">
            {list}
          </ResizablePanel>
          <ResizeHandle label={`Resize the list of ${noun}`} />
          <ResizablePanel>{detail}</ResizablePanel>
        </ResizableGroup>
      </div>
    </>
  )
}
