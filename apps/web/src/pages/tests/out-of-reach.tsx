import { Callout } from '../../base/ui/callout.tsx'

/** Says why the progress of something that runs on the server has stopped moving. */
export function OutOfReach({ what }: { what: 'comparison' | 'search' }) {
  return <Callout tone="warning">Baton does not answer. The {what} goes on when the server is back.</Callout>
}
