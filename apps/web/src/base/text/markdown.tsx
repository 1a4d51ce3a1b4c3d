import { Image } from 'lucide-react'
import { memo, use, useState } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'
import { Button } from '../ui/button.tsx'
import { PartWords } from '../words/part-words.ts'
import './markdown.css'

/** A model's links lead to the web or to an e-mail, and never into Baton or a script. Any other becomes plain text. */
const safeUrl = (url: string): string => (/^(https?:\/\/|mailto:)/i.test(url) && URL.canParse(url) ? url : '')

/** Loading an image tells its host whatever the model put in the address, so it waits to be asked for. */
function RemoteImage({ src, alt }: { src: string; alt: string }) {
  const words = use(PartWords)
  const [wanted, setWanted] = useState<string>()
  const [failed, setFailed] = useState(false)
  if (failed) {
    return (
      <a href={src} target="_blank" rel="noopener noreferrer">
        {words.imageFailed}
      </a>
    )
  }
  if (wanted === src) {
    return (
      <img src={src} alt={alt} referrerPolicy="no-referrer" className="rounded-md" onError={() => setFailed(true)} />
    )
  }
  return (
    <Button
      size="sm"
      title={src}
      className="max-w-full"
      onClick={(event) => {
        event.preventDefault()
        setWanted(src)
      }}
    >
      <Image /> <span className="truncate">{words.loadImage(new URL(src).host)}</span>
    </Button>
  )
}

const plugins = [remarkGfm]

const components: Components = {
  a: ({ href, children }) =>
    href ? (
      <a href={href} title={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  img: ({ src, alt = '' }) =>
    typeof src === 'string' && /^http/i.test(src) ? <RemoteImage src={src} alt={alt} /> : alt,
  input: ({ checked }) => (checked ? '☑' : '☐'),
}

const withoutImages: Components = { ...components, img: ({ alt }) => alt }

export interface MarkdownProps {
  text: string
  /** With false, an image cannot even be asked for: only its description is shown. */
  hasImages?: boolean
}

/** Raw HTML in the text is shown as text. */
export const Markdown = memo(function Markdown({ text, hasImages = true }: MarkdownProps) {
  return (
    <div dir="auto" className="markdown">
      <ReactMarkdown remarkPlugins={plugins} components={hasImages ? components : withoutImages} urlTransform={safeUrl}>
        {text}
      </ReactMarkdown>
    </div>
  )
})
