import { type Behaviour, type Definition, type Instance, own, type PlainAgent, type Sequence } from '@baton/spec'
import type { ReactNode } from 'react'
import { at, type Binding } from '../form/binding.ts'
import { FieldFindings } from '../form/field-findings.tsx'
import { LongTextField, TextField } from '../form/text-field.tsx'
import { TypeFold } from '../type-builder/type-fold.tsx'
import { AdvancedFold } from './advanced-fold.tsx'
import { BeforeFold } from './before-fold.tsx'
import { FallbacksFold } from './fallbacks-fold.tsx'
import { InstructionsField } from './instructions-field.tsx'
import { MemoryField } from './memory-field.tsx'
import { ModelField } from './model-field.tsx'
import { ParamValuesField } from './param-values-field.tsx'
import { ParamsField } from './params-field.tsx'
import { StagesField } from './stages-field.tsx'

interface Slots {
  /** A dialog suggests a name, while the Inspector renames. */
  nameField: ReactNode
  /** Lists that only something in the project has, such as its tools. */
  children?: ReactNode
}

function RoleField({ behaviour }: { behaviour: Binding<Behaviour> }) {
  return <TextField binding={at(behaviour, 'role')} label="Role" placeholder="Such as Billing Specialist" />
}

function DescriptionField({ binding, inherited }: { binding: Binding<string>; inherited?: string }) {
  const placeholder = inherited || 'What it is for, shown when choosing an agent'
  return <LongTextField binding={binding} label="Description" optional rows={1} placeholder={placeholder} />
}

function ResponseTypeFold({ behaviour, defaultOpen }: { behaviour: Binding<Behaviour>; defaultOpen?: boolean }) {
  return (
    <TypeFold
      binding={at(behaviour, 'responseType')}
      label="Response Type"
      hint="The shape of every answer. One that does not fit is sent back to be repaired."
      unsetLabel="Free text"
      defaultOpen={defaultOpen}
    />
  )
}

export function AgentFields({ agent, nameField, children }: Slots & { agent: Binding<PlainAgent> }) {
  return (
    <>
      <FieldFindings at={[agent, at(agent, 'tools')]} />
      <RoleField behaviour={agent} />
      <InstructionsField owner={agent} />
      <ModelField model={at(agent, 'model')} />
      {nameField}
      <DescriptionField binding={at(agent, 'description')} />
      <MemoryField memory={at(agent, 'memory')} />
      {children}
      <BeforeFold behaviour={agent} />
      <ResponseTypeFold behaviour={agent} />
      <FallbacksFold model={at(agent, 'model')} />
      <AdvancedFold behaviour={agent} model={at(agent, 'model')} />
    </>
  )
}

export function DefinitionFields({ definition, nameField, children }: Slots & { definition: Binding<Definition> }) {
  return (
    <>
      <FieldFindings at={[at(definition, 'tools')]} />
      <RoleField behaviour={definition} />
      <InstructionsField owner={definition} />
      {nameField}
      <DescriptionField binding={at(definition, 'description')} />
      <ParamsField definition={definition} />
      <ResponseTypeFold behaviour={definition} defaultOpen />
      {children}
      <BeforeFold behaviour={definition} />
      <AdvancedFold behaviour={definition} />
    </>
  )
}

export function InstanceFields({ instance, nameField, children }: Slots & { instance: Binding<Instance> }) {
  const inherited = own(instance.form.project.definitions, instance.value?.definition ?? '')?.description
  return (
    <>
      <FieldFindings at={[instance]} />
      <ModelField model={at(instance, 'model')} />
      <MemoryField memory={at(instance, 'memory')} />
      <ParamValuesField instance={instance} />
      <hr />
      {nameField}
      <DescriptionField binding={at(instance, 'description')} inherited={inherited} />
      {children}
      <FallbacksFold model={at(instance, 'model')} />
      <AdvancedFold model={at(instance, 'model')} />
    </>
  )
}

export function SequenceFields({ sequence, nameField }: Slots & { sequence: Binding<Sequence> }) {
  return (
    <>
      <FieldFindings at={[sequence]} />
      {nameField}
      <DescriptionField binding={at(sequence, 'description')} />
      <StagesField sequence={sequence} />
    </>
  )
}
