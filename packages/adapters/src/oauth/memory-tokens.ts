import type { Token, TokenPlace, TokenStore } from './token-store.ts'

const idOf = ({ projectId, key }: TokenPlace) => `${projectId}/${key}`

/** Tokens that last as long as the process. */
export function memoryTokens(): TokenStore {
  const tokens = new Map<string, Token | undefined>()
  return {
    read: async (place) => tokens.get(idOf(place)),
    async update(place, change) {
      const token = await change(tokens.get(idOf(place)))
      tokens.set(idOf(place), token)
      return token
    },
  }
}
