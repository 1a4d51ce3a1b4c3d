/** What a notification says, in a form that email and Slack are both made from. All of it is plain text. */
export interface Content {
  /** `asking` is for what waits in the inbox. */
  tone: 'asking' | 'bad' | 'good' | 'over'
  /** An email's subject, and what Slack shows in a banner. Only the values in a summary are a model's text, and `lead` and `notes` hold none. */
  title: string
  lead: string
  /** Labels and values that anybody may have written. */
  fields?: Field[]
  notes?: string[]
  /** `path` is below Baton's address. */
  link?: { label: string; path: string }
  /** What can be decided from the message. */
  choices?: Choice[]
  /** How many of the customer's later messages an approval's content knows of. */
  writtenSince?: number
}

export interface Field {
  label: string
  value: string
}

export type Choice = 'approve' | 'reject'

export const CHOICE_LABELS: Record<Choice, string> = { approve: 'Approve', reject: 'Reject' }

/** Readers are in many time zones, so it names the project's. */
export const momentIn = (timeZone: string | undefined, at: string | number): string =>
  new Date(at).toLocaleString('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    timeZone: timeZone || 'UTC',
    timeZoneName: 'short',
  })

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
