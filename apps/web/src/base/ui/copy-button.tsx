import { Check, Copy } from 'lucide-react'
import { useEffect, useState } from 'react'
import { IconButton, type IconButtonProps } from './icon-button.tsx'
import { toast } from './toast.tsx'

const CONFIRMATION_MS = 1500

interface CopyButtonProps extends Pick<IconButtonProps, 'size' | 'variant' | 'className'> {
  /** A function puts off building a large text until it is wanted. */
  text: string | (() => string)
  label?: string
}

export function CopyButton({ text, label = 'Copy', ...props }: CopyButtonProps) {
  const [copied, setCopied] = useState(false)

  useEffect(() => {
    if (!copied) return
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS)
    return () => clearTimeout(timer)
  }, [copied])

  async function copy() {
    try {
      await navigator.clipboard.writeText(typeof text === 'string' ? text : text())
      setCopied(true)
    } catch {
      toast.error('The browser did not allow copying. Select the text and copy it by hand.')
    }
  }

  return (
    <IconButton label={copied ? 'Copied' : label} onClick={copy} {...props}>
      {copied ? <Check className="text-success" /> : <Copy />}
    </IconButton>
  )
}
