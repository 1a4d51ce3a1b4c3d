import { PRESET_NAMES, type PresetName, providerPresets } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { FlaskConical } from 'lucide-react'
import { useState } from 'react'
import { useIsAdmin } from '../../base/api/session.ts'
import { trpc } from '../../base/api/trpc.ts'
import { ProviderLogo } from '../../base/look/provider-logo.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Card } from '../../base/ui/card.tsx'
import { preference } from '../../base/ui/preference.ts'
import { ProviderDialog } from './provider-dialog.tsx'

const dryRunPreference = preference('dry-run-chosen')

/** The first-run step. It shows only while no provider is set up, and shrinks to a line once Dry run is chosen. */
export function ModelSetup() {
  const { data: providers } = useQuery(trpc.providers.list.queryOptions())
  const [dryRunChosen, setDryRunChosen] = useState(() => dryRunPreference.read() === 'true')
  const [adding, setAdding] = useState<PresetName>()
  const isAdmin = useIsAdmin()
  if (!isAdmin || providers?.length !== 0) return null

  function chooseDryRun() {
    dryRunPreference.write('true')
    setDryRunChosen(true)
  }

  return (
    <>
      {dryRunChosen ? (
        <Card className="flex items-center gap-2.5 px-4 py-2.5">
          <FlaskConical aria-hidden className="size-3.5 text-model" />
          <p className="me-auto text-muted">
            <span className="font-medium text-fg">Dry run is on.</span> Replies are simulated until you connect a model.
          </p>
          <Button variant="link" onClick={() => setAdding('openai')}>
            Connect a model
          </Button>
        </Card>
      ) : (
        <Card>
          <div className="px-4 py-3.5">
            <div className="flex flex-wrap items-baseline gap-x-2">
              <h2 className="font-semibold">Connect a model</h2>
              <p className="text-muted text-sm">
                Your agents need one to answer. Choose where it runs; you can add more in Settings.
              </p>
            </div>
            <div className="mt-2.5 flex flex-wrap gap-1.5">
              {PRESET_NAMES.map((name) => (
                <Button key={name} size="sm" className="h-8 grow" onClick={() => setAdding(name)}>
                  <ProviderLogo preset={name} />
                  {providerPresets[name].label}
                </Button>
              ))}
            </div>
          </div>
          <div className="flex items-center gap-x-3 gap-y-2 rounded-b-xl border-t bg-sunken px-4 py-2.5 max-md:flex-wrap">
            <p className="me-auto text-muted text-sm">
              <span className="font-medium text-fg">No key at hand?</span> Dry run is a built-in stand-in that simulates
              replies, so that you can try the wiring. Tools really run, so it asks before one that writes.
            </p>
            <Button size="sm" onClick={chooseDryRun}>
              <FlaskConical />
              Use Dry run
            </Button>
          </div>
        </Card>
      )}
      {adding && <ProviderDialog preset={adding} takenNames={[]} onClose={() => setAdding(undefined)} />}
    </>
  )
}
