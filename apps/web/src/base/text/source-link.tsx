import { isHttpUrl } from '@baton/spec'
import { ExternalLink } from 'lucide-react'
import { type ReactNode, use } from 'react'
import { cn } from '../ui/cn.ts'
import { PartWords } from '../words/part-words.ts'

/** Leads to the web page that a passage came from. With no such address, it is plain text. */
export function SourceLink({ url, className, children }: { url?: string; className?: string; children: ReactNode }) {
  if (!url || !isHttpUrl(URL.parse(url))) return children
  return (
    <a href={url} target="_blank" rel="noopener noreferrer" className={cn('hover:underline', className)}>
      {children}
      <ExternalLink aria-hidden className="ms-1 inline size-3 align-baseline" />
      <span className="sr-only"> ({use(PartWords).opensTab})</span>
    </a>
  )
}
