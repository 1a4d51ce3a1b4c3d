import { MessageCircle } from 'lucide-react'
import { useState } from 'react'
import { cn } from '../ui/cn.ts'

/** The chat's picture. Without one that loads, a speech bubble stands in. */
export function ChatAvatar({ src, className }: { src?: string; className?: string }) {
  const [broken, setBroken] = useState<string>()
  const shape = 'size-7 shrink-0 rounded-full'
  if (src && src !== broken) {
    return (
      <img
        src={src}
        alt=""
        referrerPolicy="no-referrer"
        className={cn(shape, 'bg-surface object-cover', className)}
        onError={() => setBroken(src)}
      />
    )
  }
  return (
    <span className={cn(shape, 'grid place-items-center bg-hover text-accent', className)}>
      <MessageCircle aria-hidden className="size-[55%]" />
    </span>
  )
}
