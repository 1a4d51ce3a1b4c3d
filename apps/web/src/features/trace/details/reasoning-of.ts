import { type AssistantMessage, isRecord } from '@baton/spec'

const isText = (value: unknown): value is string => typeof value === 'string' && value !== ''

/** The readable part of what a provider sent as the model's reasoning. Signatures and encrypted blocks have none. */
export function reasoningOf({ echo }: AssistantMessage): string | undefined {
  const details = [echo?.reasoning_details].flat().map((part) => isRecord(part) && (part.text ?? part.summary))
  return [echo?.reasoning_content, details.filter(isText).join('')].find(isText)
}
