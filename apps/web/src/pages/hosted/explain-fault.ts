import { BatonError } from '@baton/spec'
import { isEmbedded } from './embedder.ts'

const GONE = 'This chat is no longer available at this address.'

/** The API's own messages for these are written for programmers. */
const FOR_PEOPLE = new Map([
  [
    'invalid-token',
    isEmbedded ? 'Sign in to this site to use the chat.' : 'Open this chat from the site where you are signed in.',
  ],
  ['key-needed', 'This chat is only for programs with an API key. Its owner can change who has access.'],
  ['sign-in-needed', 'This chat is for members of its project.'],
  ['trigger-not-found', GONE],
  ['project-not-found', GONE],
  ['not-published', GONE],
  ['conversation-waiting', 'An earlier request is still waiting for approval. Reload the page to see it.'],
  ['queue-full', 'The chat is very busy. Try again in a moment.'],
])

export function explainFault(error: unknown): string {
  if (error instanceof BatonError) return FOR_PEOPLE.get(error.code) ?? error.message
  return 'The chat cannot be reached. Check your connection, and try again.'
}
