import { escapeSlack } from '@baton/adapters'
import { ellipsize } from '@baton/spec'
import type { Button, KnownBlock, RichTextBlockElement } from '@slack/types'
import { CHOICE_LABELS, type Content, type Field } from './content.ts'

const HEADER_CHARS = 150
const INLINE_CHARS = 60

const plain = (text: string) => ({ type: 'plain_text', text, emoji: false }) as const

/** Slack takes a rich text's elements as they are. A value is set as code, so no line of it can pass for a label. */
function fieldElements({ label, value }: Field): RichTextBlockElement[] {
  const name = { type: 'text', text: `${label}: `, style: { bold: true } } as const
  if (value.length <= INLINE_CHARS && !value.includes('\n')) {
    return [{ type: 'rich_text_section', elements: [name, { type: 'text', text: value, style: { code: true } }] }]
  }
  return [
    { type: 'rich_text_section', elements: [name] },
    { type: 'rich_text_preformatted', elements: [{ type: 'text', text: value }] },
  ]
}

/** No block is in Slack's markup, so nothing in one can call anybody or become a link. */
export function asSlack(
  content: Content,
  baseUrl: string,
  approvalId?: string,
): { text: string; blocks: KnownBlock[] } {
  const { title, lead, fields = [], notes = [], link, choices = [], writtenSince } = content
  const buttons = choices.map(
    (choice): Button => ({
      type: 'button',
      text: plain(CHOICE_LABELS[choice]),
      style: choice === 'approve' ? 'primary' : 'danger',
      action_id: choice,
      value: writtenSince ? `${approvalId} ${writtenSince}` : approvalId,
    }),
  )
  const blocks: (KnownBlock | false | undefined)[] = [
    { type: 'header', text: plain(ellipsize(title, HEADER_CHARS - 1)) },
    { type: 'section', text: plain(lead) },
    fields.length > 0 && { type: 'rich_text', elements: fields.flatMap(fieldElements) },
    notes.length > 0 && { type: 'section', text: plain(notes.join('\n')) },
    buttons.length > 0 && { type: 'actions', elements: buttons },
    // Not a button: Slack reports the press of one, and complains if nothing listens.
    link && {
      type: 'rich_text',
      elements: [
        { type: 'rich_text_section', elements: [{ type: 'link', url: baseUrl + link.path, text: link.label }] },
      ],
    },
  ]
  return { text: escapeSlack(title), blocks: blocks.flatMap((block) => block || []) }
}
