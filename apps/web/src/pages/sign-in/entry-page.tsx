import type { ReactNode } from 'react'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { Card } from '../../base/ui/card.tsx'

/** The frame of the pages that come before signing in. */
export function EntryPage({
  title,
  description,
  children,
}: {
  title: string
  description?: string
  children?: ReactNode
}) {
  usePageTitle(title)
  return (
    <main className="flex h-full flex-col items-center gap-6 overflow-y-auto bg-canvas px-4 pt-[12vh] pb-8">
      <p className="flex items-center gap-2.5 font-semibold text-lg">
        <img src="/favicon.svg" alt="" className="size-8" />
        Baton
      </p>
      <Card className="flex w-full max-w-96 shrink-0 flex-col gap-4 p-6">
        <div>
          <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
          {description && <p className="wrap-anywhere mt-1 text-muted">{description}</p>}
        </div>
        {children}
      </Card>
    </main>
  )
}
