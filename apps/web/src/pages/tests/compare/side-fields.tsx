import { deploymentOf, nameInWords, type Project } from '@baton/spec'
import { skipToken, useQuery } from '@tanstack/react-query'
import { trpc } from '../../../base/api/trpc.ts'
import { Field } from '../../../base/ui/field.tsx'
import { Input } from '../../../base/ui/input.tsx'
import { Select } from '../../../base/ui/select.tsx'
import { useDocument, useProjectId } from '../../../editor/document/document-store.ts'
import { providerNamed, useProjectProviders } from '../../../editor/providers/provider.ts'
import { useModelNames } from '../../../fields/agent/use-model-names.tsx'

export const DRAFT = 'draft'

/** One side, as it is typed. */
export interface SideValues {
  version: string
  provider?: string
  model?: string
  agent?: string
}

export function sideRequest({ version, provider, model, agent }: SideValues) {
  const side = { version: version === DRAFT ? null : Number(version) }
  return provider ? { ...side, model: { provider, name: model ?? '' }, agent: agent || undefined } : side
}

interface SideFieldsProps {
  title: string
  values: SideValues
  onChange(values: SideValues): void
}

export function SideFields({ title, values, onChange }: SideFieldsProps) {
  const projectId = useProjectId()
  const versions = useQuery(trpc.versions.list.queryOptions({ projectId })).data
  const providers = useProjectProviders().data
  const names = useModelNames(providerNamed(providers, values.provider))
  const draft = useDocument((project) => project)
  const version = Number(values.version)
  const stored = useQuery({
    ...trpc.versions.document.queryOptions(version > 0 && values.provider ? { projectId, version } : skipToken),
    staleTime: Infinity,
  }).data as Project | undefined
  const project = stored ?? draft
  const bound = (key: keyof SideValues, more?: Partial<SideValues>) => ({
    value: values[key] ?? '',
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...values, ...more, [key]: target.value }),
  })
  return (
    <fieldset className="flex min-w-0 flex-col gap-3 rounded-lg border bg-sunken p-3">
      <legend className="float-start font-semibold">{title}</legend>
      <Field label="Version">
        <Select {...bound('version', { agent: undefined })}>
          <option value={DRAFT}>The draft</option>
          {versions?.map(({ version, live }) => (
            <option key={version} value={version}>
              v{version}
              {live && ' (live)'}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Models">
        <Select {...bound('provider')}>
          <option value="">As the agents have them</option>
          {providers?.map(({ name }) => (
            <option key={name} value={name}>
              Another model, from {name}
            </option>
          ))}
        </Select>
      </Field>
      {values.provider && (
        <>
          <Field label="Model Name">
            <Input required pattern=".*\S.*" maxLength={200} {...names.input} {...bound('model')} />
            {names.list}
          </Field>
          <Field label="For">
            <Select {...bound('agent')}>
              <option value="">All agents</option>
              {Object.keys(project.agents ?? {})
                .filter((name) => deploymentOf(project, name))
                .map((name) => (
                  <option key={name} value={name}>
                    {nameInWords(name)}
                  </option>
                ))}
            </Select>
          </Field>
        </>
      )}
    </fieldset>
  )
}
