import type { ReactNode } from 'react'
import { ReplyText } from '../text/reply-text.tsx'
import { useWords } from './words.ts'

/** What the customer wrote. The ring keeps its shape where the chat's colour is the page's. */
export function OwnBubble({ text }: { text: string }) {
  const words = useWords()
  return (
    <div className="max-w-[85%] self-end rounded-2xl rounded-ee-md bg-accent-solid px-3.5 py-2 text-on-accent ring-1 ring-fg/10 ring-inset">
      <span className="sr-only">{words.you}: </span>
      <p dir="auto" className="whitespace-pre-wrap">
        {text}
      </p>
    </div>
  )
}

/** The agent's or a person's side of the conversation: their picture, and beside it what they said. */
export function ReplyRow({ avatar, isBusy, children }: { avatar: ReactNode; isBusy?: boolean; children: ReactNode }) {
  return (
    <div className="flex items-start gap-2 pe-4">
      <div className="mt-1.5">{avatar}</div>
      {/* A screen reader waits for the whole answer, instead of reading each piece. */}
      <div aria-busy={isBusy} className="flex min-w-0 flex-1 flex-col items-start gap-1.5">
        {children}
      </div>
    </div>
  )
}

export const REPLY_BUBBLE = 'max-w-full rounded-2xl rounded-ss-md bg-hover px-3.5 py-2'

export function ReplyBubble({ text }: { text: string }) {
  return (
    <div className={REPLY_BUBBLE}>
      <ReplyText text={text} />
    </div>
  )
}
