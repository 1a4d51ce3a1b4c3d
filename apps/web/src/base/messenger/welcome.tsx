import type { ChatIntro } from '@baton/spec'
import { ReplyBubble, ReplyRow } from './bubbles.tsx'
import { ChatAvatar } from './chat-avatar.tsx'
import { useWords } from './words.ts'

export function Welcome({ intro: { avatar, welcome } }: { intro: Pick<ChatIntro, 'avatar' | 'welcome'> }) {
  const words = useWords()
  return (
    <ReplyRow avatar={<ChatAvatar src={avatar} />}>
      <ReplyBubble text={welcome ?? words.welcome} />
    </ReplyRow>
  )
}

export function Starters({ starters = [], onAsk }: { starters?: string[]; onAsk?(question: string): void }) {
  const words = useWords()
  const questions = [...new Set(starters.map((starter) => starter.trim()))].filter(Boolean)
  if (questions.length === 0) return null
  return (
    <ul aria-label={words.starters} className="mt-auto flex flex-col items-end gap-2 ps-9">
      {questions.map((question) => (
        <li key={question}>
          <button
            type="button"
            dir="auto"
            className="min-h-10 rounded-[1.25rem] border border-accent/40 px-3.5 py-1.5 text-start text-accent hover:bg-hover"
            onClick={() => onAsk?.(question)}
          >
            {question}
          </button>
        </li>
      ))}
    </ul>
  )
}
