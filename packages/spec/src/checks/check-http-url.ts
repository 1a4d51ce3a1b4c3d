import { isHttpUrl } from '../http-url.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'

/** For an address that Baton will call. `example` is one that would do. */
export function* checkHttpUrl(text: string | undefined, path: Path, example: string): Generator<Problem> {
  const url = text && URL.canParse(text) ? new URL(text) : undefined
  if (!isHttpUrl(url)) {
    yield errorAt(path, 'invalid-url', `Enter a full http or https URL, such as ${example}.`)
  } else if (url.username || url.password) {
    yield errorAt(path, 'invalid-url', 'Leave the user name and password out of the URL, and keep them in a secret.')
  }
}
