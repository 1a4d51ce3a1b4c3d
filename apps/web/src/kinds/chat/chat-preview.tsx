import { ATTACHMENT_LIMITS, type ChatTrigger } from '@baton/spec'
import { History, X } from 'lucide-react'
import { useEffect, useState } from 'react'
import { AttachmentDraft } from '../../base/files/attachment-draft.ts'
import { ChatAvatar } from '../../base/messenger/chat-avatar.tsx'
import { ChatHeader, HeaderButton } from '../../base/messenger/chat-header.tsx'
import { chooseLanguage, LANGUAGES } from '../../base/messenger/choose-language.ts'
import { MessageBox } from '../../base/messenger/message-box.tsx'
import { MessengerFrame } from '../../base/messenger/messenger-frame.tsx'
import { Starters, Welcome } from '../../base/messenger/welcome.tsx'
import { ENGLISH, loadWords } from '../../base/messenger/words.ts'
import { Select } from '../../base/ui/select.tsx'

const languageNames = new Intl.DisplayNames('en', { type: 'language' })

/** Only there for its button to show. */
const NO_FILES = new AttachmentDraft(ATTACHMENT_LIMITS.outside, () => Promise.reject())

/** A new chat as a visitor will see it, made of the chat's own parts. */
export function ChatPreview({ trigger, title }: { trigger: ChatTrigger; title: string }) {
  const [language, setLanguage] = useState('en')
  const [words, setWords] = useState(ENGLISH)
  useEffect(() => {
    let isWanted = true
    loadWords(chooseLanguage([language])).then((loaded) => isWanted && setWords(loaded))
    return () => {
      isWanted = false
    }
  }, [language])

  return (
    <figure aria-label="Preview" className="flex flex-col gap-1.5">
      <div className="flex items-center justify-between">
        <span className="font-medium text-sm">Preview</span>
        <Select aria-label="Preview language" value={language} onChange={(event) => setLanguage(event.target.value)}>
          {LANGUAGES.map((each) => (
            <option key={each} value={each}>
              {languageNames.of(each)}
            </option>
          ))}
        </Select>
      </div>
      <MessengerFrame
        inert
        aria-hidden
        words={words}
        color={trigger.color}
        className="min-h-90 overflow-hidden rounded-2xl border shadow-card [zoom:0.8]"
      >
        <ChatHeader title={title} lead={<ChatAvatar src={trigger.avatar} className="ms-1.5 size-9" />}>
          <HeaderButton label={words.earlierChats} Icon={History} />
          <HeaderButton label={words.closeChat} Icon={X} />
        </ChatHeader>
        <div className="flex flex-1 flex-col gap-4 px-3 py-4">
          <Welcome intro={trigger} />
          <Starters starters={trigger.starters} />
        </div>
        <div className="px-3 pb-3">
          <MessageBox draft={trigger.allowAttachments ? NO_FILES : undefined} />
        </div>
      </MessengerFrame>
    </figure>
  )
}
