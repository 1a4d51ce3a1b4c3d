import type { PresetName } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { useForm } from 'react-hook-form'
import { queryClient, trpc } from '../../base/api/trpc.ts'
import { toast } from '../../base/ui/toast.tsx'
import type { Provider } from '../../editor/providers/provider.ts'
import { connectionOf, draftOf, newDraft, type ProviderDraft } from './provider-draft.ts'

export interface ProviderFormOptions {
  /** The provider being edited. Without one, a new one starts from `preset`. */
  stored?: Provider
  preset?: PresetName
  takenNames: string[]
  onClose: () => void
}

/** The state of the provider form and its three requests, of which only the latest has an outcome to show. */
export function useProviderForm({ stored, preset = 'openai', takenNames, onClose }: ProviderFormOptions) {
  const form = useForm<ProviderDraft>({
    defaultValues: stored ? draftOf(stored) : newDraft(preset, takenNames),
  })
  // A mutation remembers its input, and these inputs hold the key.
  const forget = { gcTime: 0 }
  const listing = useMutation(trpc.providers.models.mutationOptions(forget))
  const testing = useMutation(trpc.providers.test.mutationOptions(forget))
  const saving = useMutation(
    trpc.providers.save.mutationOptions({
      ...forget,
      async onSuccess(_, { name }) {
        toast.success(stored ? `Saved ${name}` : `Added ${name}`)
        void queryClient.invalidateQueries(trpc.grants.supplies.pathFilter())
        await queryClient.invalidateQueries(trpc.providers.list.queryFilter())
        onClose()
      },
    }),
  )

  /** An outcome speaks of the values that it was asked with, so it goes when one of them changes. */
  function clearOutcome() {
    listing.reset()
    testing.reset()
    if (!saving.isPending) saving.reset()
  }

  const asked = (draft: ProviderDraft) => ({ ...connectionOf(draft, stored), label: draft.name.trim().slice(0, 100) })

  async function readyDraft(fields: (keyof ProviderDraft)[]): Promise<ProviderDraft | undefined> {
    clearOutcome()
    return (await form.trigger(fields, { shouldFocus: true })) ? form.getValues() : undefined
  }

  return {
    form,
    listing,
    testing,
    saving,
    clearOutcome,
    /** Starts afresh, so that a key typed for one service is never sent to another. */
    choosePreset(next: PresetName) {
      const { name } = form.getValues()
      const named = form.getFieldState('name').isDirty
      form.reset(newDraft(next, takenNames))
      if (named) form.setValue('name', name, { shouldDirty: true })
    },
    async listModels() {
      const draft = await readyDraft(['baseUrl', 'apiKey'])
      if (!draft) return
      listing.mutate(asked(draft), {
        onSuccess({ suggested }) {
          if (suggested && !form.getValues('model').trim()) form.setValue('model', suggested, { shouldValidate: true })
        },
      })
    },
    async test() {
      const draft = await readyDraft(['baseUrl', 'apiKey', 'model'])
      if (draft) testing.mutate({ ...asked(draft), model: draft.model.trim() })
    },
    save: form.handleSubmit((draft) => {
      clearOutcome()
      const name = stored?.name ?? draft.name.trim()
      saving.mutate({ ...connectionOf(draft, stored), name, model: draft.model.trim(), create: !stored })
    }),
  }
}

export type ProviderForm = ReturnType<typeof useProviderForm>
