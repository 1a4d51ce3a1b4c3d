import { create } from 'zustand'
import type { RouterOutputs } from './trpc.ts'

type Session = RouterOutputs['session']['get']
type User = NonNullable<NonNullable<Session>['user']>
type Role = User['roles'][string]

interface SessionState {
  /** Null in local mode, and undefined until the server has said. */
  session?: Session
  /** The server no longer knows `session.user`. The page stays as it is, behind a sign-in. */
  hasEnded: boolean
}

/** The server decides what is allowed. This only keeps the page from offering what it would refuse. */
export const useSession = create<SessionState>(() => ({ hasEnded: false }))

export const useUser = (): User | undefined => useSession(({ session }) => session?.user ?? undefined)

const isAdmin = ({ session }: SessionState): boolean => !session || session.user?.isAdmin === true

export const useIsAdmin = (): boolean => useSession(isAdmin)

export const roleIn = (projectId: string, state = useSession.getState()): Role | undefined =>
  isAdmin(state) ? 'builder' : state.session?.user?.roles[projectId]

export const useRole = (projectId: string) => useSession((state) => roleIn(projectId, state))

/** In any project. */
export const useHasRole = (...roles: Role[]): boolean =>
  useSession(
    (state) => isAdmin(state) || Object.values(state.session?.user?.roles ?? {}).some((role) => roles.includes(role)),
  )

/** Holds a request that met an ended session, and sends it again once the user has signed in. So nothing is lost. */
export async function fetchSignedIn(...request: Parameters<typeof fetch>): Promise<Response> {
  for (;;) {
    const response = await fetch(...request)
    if (response.status !== 401 || !useSession.getState().session?.user) return response
    useSession.setState({ hasEnded: true })
    await new Promise<void>((resume) => {
      const stop = useSession.subscribe(({ hasEnded }) => {
        if (hasEnded) return
        stop()
        resume()
      })
    })
  }
}
