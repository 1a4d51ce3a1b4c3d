import type { ReactNode } from 'react'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { AppHeader } from './app-header.tsx'

/** The frame of every page outside a project: the header over one scrolling column. */
export function Page({ title, children }: { title: string; children: ReactNode }) {
  usePageTitle(title)
  return (
    <div className="flex h-full flex-col">
      <AppHeader />
      <main className="min-h-0 flex-1 overflow-y-auto bg-canvas [scrollbar-gutter:stable_both-edges]">
        <div className="mx-auto flex max-w-240 flex-col gap-8 px-8 pt-8 pb-16">{children}</div>
      </main>
    </div>
  )
}
