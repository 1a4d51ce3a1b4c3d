/** Those that narrow down the list. It shares the period with the Runs page. */
export const CONVERSATION_FILTER_KEYS = ['find', 'mark', 'via', 'customer'] as const

/** `at` is the run at which the transcript opens. */
const KEYS = [...CONVERSATION_FILTER_KEYS, 'at'] as const

export type ConversationsSearch = Partial<Record<(typeof KEYS)[number], string>>

export const validateConversationsSearch = (search: Record<string, unknown>): ConversationsSearch =>
  Object.fromEntries(KEYS.map((key) => [key, (typeof search[key] === 'string' && search[key]) || undefined]))
