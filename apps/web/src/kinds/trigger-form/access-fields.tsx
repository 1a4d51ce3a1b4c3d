import {
  type AccessKind,
  type AccessSettings,
  ATTACHMENT_LIMITS,
  dailyTokensOf,
  ORIGIN_RULE,
  OUTSIDE_LIMITS,
  parseOrigin,
  SHARED_CHOICES,
} from '@baton/spec'
import { formatFileSize } from '../../base/format/file-size.ts'
import { at, type Binding } from '../../fields/form/binding.ts'
import { ListField } from '../../fields/form/list-field.tsx'
import { COUNT } from '../../fields/form/parse-number.ts'
import { SwitchField } from '../../fields/form/switch-field.tsx'
import { NumberField } from '../../fields/form/text-field.tsx'
import type { Parsed } from '../../fields/form/use-draft.ts'
import { TOKEN_SECRET_HOST } from '../../fields/secrets/new-secret.ts'
import { SecretField } from '../../fields/secrets/secret-field.tsx'

export const ACCESS: Record<AccessKind, { label: string; hint: string }> = {
  key: {
    label: SHARED_CHOICES.access.key,
    hint: 'They may send context and variables. Without accounts, programs on this machine need no key.',
  },
  token: {
    label: SHARED_CHOICES.access.token,
    hint: 'Your site signs a token for each user. Tools read its claims as context.user, which nothing can change.',
  },
  member: {
    label: SHARED_CHOICES.access.member,
    hint: 'They sign in to Baton. Tools read who they are as context.user.',
  },
  public: {
    label: SHARED_CHOICES.access.public,
    hint: 'No sign-in. Each visitor sees only their own conversations, and is rate limited.',
  },
}

function parseOrigins(text: string): Parsed<string[]> {
  const written = text.split(/[\s,;]+/).filter(Boolean)
  const wrong = written.find((origin) => !parseOrigin(origin))
  if (wrong) return { error: `"${wrong}" is not a site. ${ORIGIN_RULE}` }
  return {
    value: written.length > 0 ? [...new Set(written.flatMap((origin) => parseOrigin(origin) ?? []))] : undefined,
  }
}

export function DailyTokensField({ binding, fallback }: { binding: Binding<number>; fallback: number | undefined }) {
  return (
    <NumberField
      binding={binding}
      label="Daily Tokens"
      optional
      rule={COUNT}
      placeholder={String(fallback ?? 'No limit')}
      hint="Once its runs have used this many model tokens, it takes no message until midnight UTC."
    />
  )
}

/** From where and how much those whom `access` admits may call a trigger. */
export function CallerFields({ trigger }: { trigger: Binding<AccessSettings> }) {
  const { access, tokenSecret } = trigger.value ?? {}
  const { files, fileBytes } = ATTACHMENT_LIMITS.outside
  return (
    <>
      {(access === 'token' || tokenSecret) && (
        <SecretField
          binding={at(trigger, 'tokenSecret')}
          label="Token Secret"
          // It is sent nowhere, but every secret names a host.
          url={undefined}
          otherHosts={[TOKEN_SECRET_HOST]}
          optional={access !== 'token'}
          hint={`At least ${OUTSIDE_LIMITS.tokenSecretBytes} random characters, which only your site's server and Baton know.`}
        />
      )}
      <ListField
        binding={at(trigger, 'origins')}
        label="Allowed Sites"
        optional
        placeholder="https://shop.example.com"
        hint="Only their pages may embed or call it. Put commas between them."
        parse={parseOrigins}
      />
      {access && access !== 'key' && (
        <SwitchField
          binding={at(trigger, 'allowAttachments')}
          label="Allow Attachments"
          hint={`Callers can attach ${files} files to a message, of up to ${formatFileSize(fileBytes)} each, and ${formatFileSize(OUTSIDE_LIMITS.hourlyFileBytes)} in an hour. One with an API key always can.`}
        />
      )}
      <DailyTokensField binding={at(trigger, 'dailyTokens')} fallback={dailyTokensOf({ access })} />
    </>
  )
}
