import { type AccessSettings, type Trigger, triggerPath, writeJson } from '@baton/spec'

/** One way to reach a live trigger. The Live dialog gives each a tab. */
export interface WayIn {
  label: string
  snippets: Snippet[]
}

export interface Snippet {
  /** Names its Copy button: "Copy URL". */
  name: string
  text: string
  /** Shown above it. */
  caption?: string
  /** Set if the text is an address that a browser can open. */
  opens?: true
}

/** For a trigger whose service must be given its URL. */
export const webhookWaysIn =
  (caption: string) =>
  (trigger: Trigger, projectUrl: string): WayIn[] => [
    { label: 'Webhook', snippets: [{ name: 'webhook URL', caption, text: projectUrl + triggerPath(trigger) }] },
  ]

/** The shell variable that stands for the caller's credentials. */
const BEARERS = { key: 'BATON_API_KEY', member: 'BATON_API_KEY', token: 'USER_TOKEN', public: undefined }

export function curlSnippet(url: string, body: object, { access = 'key' }: AccessSettings): Snippet {
  const bearer = BEARERS[access]
  const lines = [
    `curl ${url}`,
    bearer && `-H "Authorization: Bearer $${bearer}"`,
    "-H 'Content-Type: application/json'",
    `-d '${writeJson(body).replaceAll("'", "'\\''")}'`,
  ]
  return { name: 'curl command', text: lines.filter(Boolean).join(' \\\n  ') }
}
