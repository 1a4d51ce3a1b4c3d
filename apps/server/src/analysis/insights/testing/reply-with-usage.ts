interface Counts {
  input: number
  output: number
  cached?: number
  reasoning?: number
}

/** A scripted model's reply that reports these token counts, as Chat Completions does. */
export function replyWithUsage(
  { input, output, cached = 0, reasoning = 0 }: Counts,
  delta: object = { content: 'OK' },
) {
  const usage = {
    prompt_tokens: input,
    completion_tokens: output,
    prompt_tokens_details: { cached_tokens: cached },
    completion_tokens_details: { reasoning_tokens: reasoning },
  }
  const chunks = [{ choices: [{ index: 0, delta, finish_reason: 'stop' }] }, { choices: [], usage }]
  return { raw: `${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n` }
}
