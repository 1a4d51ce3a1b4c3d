import { type ComponentProps, createContext, use, useRef } from 'react'
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown'
import remarkGfm from 'remark-gfm'
import { CopyButton } from '../../base/ui/copy-button.tsx'
import { DocLink } from './doc-link.tsx'
import { type Doc, followLink, imageUrl } from './docs.ts'
import './doc-article.css'

const ShownDoc = createContext<Doc>(undefined as never)

function Heading({ node, children }: ComponentProps<'h2'> & ExtraProps) {
  const doc = use(ShownDoc)
  const Tag = node?.tagName as 'h2'
  const id = doc.sections.find(({ line }) => line === node?.position?.start.line)?.id
  return (
    <Tag id={id}>
      <DocLink doc={doc} hash={id}>
        {children}
      </DocLink>
    </Tag>
  )
}

function Anchor({ href = '', children }: ComponentProps<'a'>) {
  const target = followLink(href, use(ShownDoc).path)
  if (URL.canParse(href)) {
    return (
      <a href={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    )
  }
  return target ? <DocLink {...target}>{children}</DocLink> : children
}

function Picture({ src = '', alt }: ComponentProps<'img'>) {
  const url = imageUrl(src, use(ShownDoc).path)
  return (
    <a href={url} target="_blank" rel="noopener">
      <img src={url} alt={alt} />
    </a>
  )
}

function CodeBlock({ children }: ComponentProps<'pre'>) {
  const code = useRef<HTMLPreElement>(null)
  return (
    <div className="flex rounded-lg border bg-sunken">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls sideways, which needs the focus. */}
      <pre ref={code} tabIndex={0} className="min-w-0 flex-1 overflow-x-auto p-3.5">
        {children}
      </pre>
      <CopyButton label="Copy code" className="m-1.5" text={() => code.current?.textContent?.trimEnd() ?? ''} />
    </div>
  )
}

function Table({ children }: ComponentProps<'table'>) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls sideways, which needs the focus.
    <div tabIndex={0} className="overflow-x-auto rounded-lg border">
      <table>{children}</table>
    </div>
  )
}

const plugins = [remarkGfm]

const components: Components = {
  h1: Heading,
  h2: Heading,
  h3: Heading,
  h4: Heading,
  a: Anchor,
  img: Picture,
  pre: CodeBlock,
  table: Table,
}

export function DocArticle({ doc }: { doc: Doc }) {
  return (
    <article className="doc-article">
      <ShownDoc value={doc}>
        <ReactMarkdown remarkPlugins={plugins} components={components}>
          {doc.markdown}
        </ReactMarkdown>
      </ShownDoc>
    </article>
  )
}
