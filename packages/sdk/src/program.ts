import type { KnowledgeIndex } from '@baton/adapters'
import type { Project, Tool } from '@baton/spec'
import type { FunctionTool, Provider, Schema } from './types.ts'

/** What a tool has in code, beside its entry in the document. */
export interface ToolCode {
  execute?: FunctionTool['execute']
  parameters?: Schema
  resultType?: Schema
}

/** An agent that is ready to run: a checked document, and what no document can hold. */
export interface Program {
  project: Project
  agent: string
  /** By the very object that the document holds, which is what the engine hands to the `Tools` port. */
  tools?: Map<Tool, ToolCode>
  /** Those that agents were given in code, by their name in the document. */
  providers?: Map<string, Provider>
  /** The agents' names in code, by their names in the document. */
  names?: Map<string, string>
  responseType?: Schema
  /** The files of a loaded project. */
  knowledge?: KnowledgeIndex
}

export const nameInCode = ({ names }: Program, name: string): string => names?.get(name) ?? name
