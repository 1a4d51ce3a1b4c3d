/*
 * Talks to public/embed.js in the page around this one. The server lets only the trigger's origins frame this page, so
 * the parent is one of those.
 */

const ANSWER_WAIT_MS = 15_000

export const isEmbedded = window.parent !== window && new URLSearchParams(location.search).has('embedded')

export const tellEmbedder = (type: 'close' | 'keep' | 'token' | 'kept', value?: string): void =>
  window.parent.postMessage({ type: `baton:${type}`, value }, '*')

/** Asks for a fresh token of the site's signed-in user, or for what it was told to keep. */
export function askEmbedder(type: 'token' | 'kept'): Promise<string | undefined> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(ANSWER_WAIT_MS)
    signal.addEventListener('abort', () => resolve(undefined))
    const onMessage = ({ source, data }: MessageEvent) => {
      if (source === window.parent && data?.type === `baton:${type}`) resolve(data.value || undefined)
    }
    window.addEventListener('message', onMessage, { signal })
    tellEmbedder(type)
  })
}
