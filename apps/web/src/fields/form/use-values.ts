import { valueNameOf } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { queryClient, type RouterOutputs, trpc } from '../../base/api/trpc.ts'

export type ListedValue = RouterOutputs['values']['list'][number]

/** What `{ env: NAME }` stands for on this server. */
export const useValues = () => useQuery(trpc.values.list.queryOptions())

export const refreshValues = () =>
  Promise.all([
    queryClient.invalidateQueries(trpc.values.pathFilter()),
    queryClient.invalidateQueries(trpc.grants.pathFilter()),
  ])

/** Gives a setting's text as it is on this server. Undefined if it names a value that is not known. */
export function useSettingHere(): (setting: string | undefined) => string | undefined {
  const { data: values } = useValues()
  return (setting) => {
    const name = valueNameOf(setting)
    return name ? values?.find((listed) => listed.name === name)?.value : setting
  }
}
