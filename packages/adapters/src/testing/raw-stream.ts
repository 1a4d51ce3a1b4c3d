/** A scripted reply that streams exactly these chunks, then `[DONE]`. */
export const rawStream = (...chunks: unknown[]) => ({
  raw: `${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`,
})

export const deltaChunk = (delta: object) => ({ choices: [{ index: 0, delta, finish_reason: null }] })

export const finishChunk = (reason = 'stop') => ({ choices: [{ index: 0, delta: {}, finish_reason: reason }] })
