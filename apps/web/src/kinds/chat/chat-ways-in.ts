import { type ChatTrigger, triggerPath, writeJson } from '@baton/spec'
import { useSession } from '../../base/api/session.ts'
import { curlSnippet, type Snippet, type WayIn } from '../view/ways-in.ts'
import { protocolWaysIn } from './protocol-ways-in.ts'

const TOKEN_URL = '/baton-token'

const PAGE_CAPTIONS = {
  key: 'Only for you, while Baton runs without accounts. To share or embed it, select the trigger, set its Access to Anyone, and publish again.',
  member: 'For members of this project who are signed in to Baton.',
  public: 'Anyone who has the link can chat.',
}

const signingSnippet = (secret: string | undefined): Snippet => ({
  name: 'signing code',
  caption: 'Sign a token for the signed-in user on your server. Tools read its claims as context.user.',
  text: `import { SignJWT } from 'jose'

const secret = new TextEncoder().encode(process.env[${writeJson(secret)}])

app.get('${TOKEN_URL}', async (request, response) => {
  const token = await new SignJWT({ name: request.user.name, email: request.user.email })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(String(request.user.id))
    .setExpirationTime('15m')
    .sign(secret)
  response.json({ token })
})`,
})

function ownWaysIn(trigger: ChatTrigger, projectUrl: string): WayIn[] {
  const { access = 'key', origins, tokenSecret } = trigger
  const url = projectUrl + triggerPath(trigger)
  const embed: Snippet = {
    name: 'embed code',
    caption: origins?.length
      ? `Paste this into the pages of ${origins.join(', ')}.`
      : 'No site may show this chat yet. Add yours to Allowed Sites, and publish again.',
    text: `<script src="${url}/embed.js"${access === 'token' ? ` data-token-url="${TOKEN_URL}"` : ''} async></script>`,
  }
  const api: WayIn = {
    label: 'Chat API',
    snippets: [
      { name: 'URL', text: `${url}/chat` },
      curlSnippet(`${url}/chat`, { sessionId: 'demo', message: 'Hello' }, trigger),
    ],
  }
  if (access === 'token') return [{ label: 'Embed', snippets: [embed, signingSnippet(tokenSecret?.secret)] }, api]
  const page: WayIn = {
    label: 'Chat Page',
    snippets: [{ name: 'link', caption: PAGE_CAPTIONS[access], text: url, opens: true }],
  }
  if (access === 'public') return [page, { label: 'Embed', snippets: [embed] }, api]
  const isPageClosed = access === 'key' && Boolean(useSession.getState().session)
  return isPageClosed ? [api, page] : [page, api]
}

export const chatWaysIn = (trigger: ChatTrigger, projectUrl: string): WayIn[] => [
  ...ownWaysIn(trigger, projectUrl),
  ...protocolWaysIn(trigger, projectUrl),
]
