const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full']
/** With psql, these replace what stands before the `?`. */
const ADDRESS_PARAMETERS = ['host', 'hostaddr', 'port', 'dbname', 'user']

/** Whether a URL has a password in it. */
export const holdsPassword = (text: string): boolean => /^[^/]*\/\/[^/:@]*:.+@|[?&]password=/.test(text)

/** Why the text cannot be the URL of a database, if it cannot. */
export function databaseUrlFault(text: string): string | undefined {
  if (holdsPassword(text)) return 'Take the password out of the URL, where it would be exported. Add it as a secret.'
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || !url.hostname || !url.username) {
    return 'Write the user, host and database, such as postgresql://reader@db.example.com:5432/shop.'
  }
  if (/%(?![\da-f]{2})/i.test(text)) return 'Write a % in a name as %25.'
  const other = ADDRESS_PARAMETERS.find((name) => url.searchParams.has(name))
  if (other) return `Take ${other}= out of the URL. Write the user, host, port and database before the ?.`
  const mode = url.searchParams.get('sslmode') ?? 'prefer'
  return SSL_MODES.includes(mode) ? undefined : `sslmode must be one of ${SSL_MODES.join(', ')}.`
}
