import { X } from 'lucide-react'
import { useEffect } from 'react'
import { HeaderButton } from '../../base/messenger/chat-header.tsx'
import { useWords } from '../../base/messenger/words.ts'
import { isEmbedded, tellEmbedder } from './embedder.ts'

const askToClose = () => tellEmbedder('close')

/** Closes the widget, as Escape does. A page of its own has none. */
export function CloseButton() {
  const words = useWords()
  useEffect(() => {
    const onKeyDown = ({ key, isComposing }: KeyboardEvent) => key === 'Escape' && !isComposing && askToClose()
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [])
  return isEmbedded && <HeaderButton label={words.closeChat} Icon={X} onClick={askToClose} />
}
