import { useSession } from './session.ts'
import { trpcClient } from './trpc.ts'

/** Asks who is signed in, and with which roles. */
export async function refreshSession(): Promise<void> {
  if (useSession.getState().session === null) return
  const session = await trpcClient.session.get.query()
  const before = useSession.getState().session?.user
  if (before && !session?.user) useSession.setState({ hasEnded: true })
  // What this page holds, and the requests that wait in it, are the other person's.
  else if (before && before.id !== session?.user?.id) location.reload()
  else useSession.setState({ session, hasEnded: false })
}
