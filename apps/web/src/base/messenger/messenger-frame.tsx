import { chatColors } from '@baton/spec'
import type { ComponentProps, CSSProperties } from 'react'
import { cn } from '../ui/cn.ts'
import { PartWords } from '../words/part-words.ts'
import { ChatWords, type Words } from './words.ts'
import './messenger.css'

/** Gives all inside it the chat's language, direction and colour. */
export function MessengerFrame({ words, color, className, ...props }: ComponentProps<'div'> & { words: Words }) {
  const { solid, onSolid, hover, lightText, darkText } = chatColors(color)
  const colors = {
    '--color-accent-solid': solid,
    '--color-on-accent': onSolid,
    '--color-accent-hover': hover,
    '--chat-light-text': lightText,
    '--chat-dark-text': darkText,
  }
  return (
    <ChatWords value={words}>
      <PartWords value={words}>
        <div
          lang={words.locale}
          dir={words.dir}
          style={colors as CSSProperties}
          className={cn(
            'messenger wrap-anywhere relative flex flex-col bg-surface font-sans text-base text-fg',
            className,
          )}
          {...props}
        />
      </PartWords>
    </ChatWords>
  )
}
