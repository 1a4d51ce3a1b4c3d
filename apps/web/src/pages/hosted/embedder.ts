/*
 * Talks to launcher/embed.ts in the page around this one. The server lets only the trigger's origins frame this page, so
 * the parent is one of those.
 */
import { create } from 'zustand'

const ANSWER_WAIT_MS = 15_000

const query = new URLSearchParams(location.search)

export const isEmbedded = window.parent !== window && query.has('embedded')

export interface Embedding {
  isOpen: boolean
  lang: string | null
}

/** How the page around this one shows it now. */
export const useEmbedding = create<Embedding & { isTabVisible: boolean }>(() => ({
  isOpen: !isEmbedded,
  lang: query.get('lang'),
  isTabVisible: !document.hidden,
}))

export const isInView = ({ isOpen, isTabVisible } = useEmbedding.getState()): boolean => isOpen && isTabVisible

document.addEventListener('visibilitychange', () => useEmbedding.setState({ isTabVisible: !document.hidden }))
window.addEventListener('message', ({ source, data }) => {
  if (isEmbedded && source === window.parent && data?.type === 'baton:state') useEmbedding.setState(data.value)
})

export function tellEmbedder(type: 'close' | 'keep' | 'unread' | 'token' | 'kept', value?: string | number): void {
  if (isEmbedded) window.parent.postMessage({ type: `baton:${type}`, value }, '*')
}

/** Asks for a fresh token of the site's signed-in user, or for what it was told to keep. Rejects if the site cannot say. */
export function askEmbedder(type: 'token' | 'kept'): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const signal = AbortSignal.timeout(ANSWER_WAIT_MS)
    signal.addEventListener('abort', () => reject(signal.reason))
    const onMessage = ({ source, data }: MessageEvent) => {
      if (source !== window.parent) return
      if (data?.type === `baton:${type}`) resolve(data.value || undefined)
      if (data?.type === 'baton:failed' && data.value === type) reject(new Error(`The site gave no ${type}.`))
    }
    window.addEventListener('message', onMessage, { signal })
    tellEmbedder(type)
  })
}
