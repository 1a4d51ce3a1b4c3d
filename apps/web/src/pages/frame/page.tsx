import type { ReactNode } from 'react'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { AppHeader } from './app-header.tsx'

/** The frame of every page outside a project: the header over one scrolling column. */
export function Page({ title, isWide, children }: { title: string; isWide?: boolean; children: ReactNode }) {
  usePageTitle(title)
  return (
    <div className="flex h-full flex-col">
      <AppHeader />
      <main className="relative min-h-0 flex-1 overflow-y-auto bg-canvas md:[scrollbar-gutter:stable_both-edges]">
        <div
          className={`mx-auto flex flex-col gap-8 px-4 pt-6 pb-16 md:px-8 md:pt-8 ${isWide ? 'max-w-300' : 'max-w-240'}`}
        >
          {children}
        </div>
      </main>
    </div>
  )
}
