import type { FunctionTool, OutputOf, Schema, Type } from './types.ts'

type InputOf<T> = T extends Schema<infer Input, unknown> ? Input : unknown

/** Makes a tool of a function, whose arguments are typed by `parameters` and whose result by `resultType`. */
export function tool<Parameters extends Type | undefined = undefined, ResultType extends Type | undefined = undefined>(
  definition: { parameters?: Parameters; resultType?: ResultType } & NoInfer<
    Omit<FunctionTool<OutputOf<Parameters, Record<string, unknown>>, InputOf<ResultType>>, 'parameters' | 'resultType'>
  >,
): NoInfer<FunctionTool<OutputOf<Parameters, Record<string, unknown>>, InputOf<ResultType>>> {
  return definition
}
