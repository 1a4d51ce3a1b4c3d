import { Link } from '@tanstack/react-router'
import { Columns2, ListChecks, Sparkles } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { tabClasses } from '../../base/ui/tabs.tsx'
import { useDocument } from '../../editor/document/document-store.ts'

interface TestsFrameProps extends ComponentProps<'main'> {
  /** What stands at the end of the bar. */
  actions?: ReactNode
}

/** The frame of the three pages that work with tests, with a tab for each. */
export function TestsFrame({ actions, children, ...props }: TestsFrameProps) {
  const tab = {
    params: { name: useDocument((project) => project.name) },
    className: tabClasses,
    activeOptions: { exact: true, includeSearch: false },
  }
  return (
    <main className="flex min-h-0 flex-1 flex-col" {...props}>
      <div className="flex min-h-11 shrink-0 flex-wrap items-center gap-2 border-b px-3 py-1">
        <nav aria-label="Testing" className="me-auto flex gap-1">
          <Link to="/projects/$name/tests" {...tab}>
            <ListChecks aria-hidden /> All tests
          </Link>
          <Link to="/projects/$name/tests/compare" {...tab}>
            <Columns2 aria-hidden /> Compare
          </Link>
          <Link to="/projects/$name/tests/improve" {...tab}>
            <Sparkles aria-hidden /> Improve
          </Link>
        </nav>
        {actions}
      </div>
      {children}
    </main>
  )
}

/** One scrolling column in the frame, under a heading that says what the page is for. */
export function TestsColumn({ title, about, children }: { title: string; about: string; children: ReactNode }) {
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto bg-canvas">
      <div className="mx-auto flex max-w-190 flex-col gap-4 p-4 md:p-6">
        <header>
          <h2 className="font-semibold text-xl">{title}</h2>
          <p className="mt-1 text-muted">{about}</p>
        </header>
        {children}
      </div>
    </div>
  )
}
