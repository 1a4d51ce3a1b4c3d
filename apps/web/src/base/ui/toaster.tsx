import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import { useEffect } from 'react'
import { Toaster as Sonner, toast } from 'sonner'
import { showToastsWith } from './toast.tsx'

export function Toaster() {
  useEffect(() => showToastsWith(toast), [])
  return (
    <Sonner
      position="bottom-center"
      expand
      gap={8}
      icons={{
        success: <CircleCheck className="size-4 text-success" />,
        error: <CircleAlert className="size-4 text-danger" />,
        warning: <TriangleAlert className="size-4 text-warning" />,
        info: <Info className="size-4 text-muted" />,
      }}
      toastOptions={{
        unstyled: true,
        classNames: {
          toast:
            'pointer-events-auto flex w-(--width) items-start gap-2.5 rounded-lg border bg-raised px-3 py-2.5 font-sans text-base text-fg shadow-popover',
          icon: 'mt-0.5 shrink-0',
          content: 'min-w-0 flex-1 break-words',
          description: 'text-muted text-sm',
          actionButton: 'shrink-0 font-medium text-accent hover:underline',
        },
      }}
    />
  )
}
