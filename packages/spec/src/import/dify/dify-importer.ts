import { BatonError } from '../../baton-error.ts'
import { parseJson } from '../../json/json.ts'
import { isRecord } from '../../own.ts'
import { CHAT_LOOK_LIMITS } from '../../triggers/chat/chat-look.ts'
import type { Importer } from '../importer.ts'
import { asList, asRecord, asRecords, asText } from '../loose.ts'
import { addChain } from './add-chain.ts'
import { addFlow } from './add-flow.ts'
import { App } from './app.ts'
import { basicGraph } from './basic-graph.ts'
import { declareInputs, declareVariables } from './declare-inputs.ts'
import { inOrder, isStart, type Node, readGraph } from './graph.ts'

const MAX_NODES = 1000

const FEATURES = {
  annotation_reply: 'Annotation reply',
  sensitive_word_avoidance: 'Content moderation',
  speech_to_text: 'Speech to text',
  text_to_speech: 'Text to speech',
  suggested_questions_after_answer: 'Follow-up questions',
  more_like_this: 'More like this',
}

/** A note is a tree of the Lexical editor. */
function noteText(part: Record<string, unknown>, depth = 0): string {
  const inner = depth < 32 ? asRecords(part.children).map((child) => noteText(child, depth + 1)) : []
  return asText(part.text) + inner.join('') + (/^(paragraph|listitem|linebreak)$/.test(asText(part.type)) ? '\n' : '')
}

function reportNode({ team, converted }: App, node: Node): void {
  const { type, title, data, parent } = node
  if (type === 'custom-note') team.notes.push(noteText(asRecord(asRecord(parseJson(asText(data.text))).root)))
  else if (!converted.has(node)) {
    if (type.endsWith('-start')) return
    team.leaveOut(
      title,
      parent
        ? 'These nodes are in a loop, or are not reached in their iteration, and were left out.'
        : 'Nothing leads to these nodes, or only a failure does, so they were left out.',
    )
  } else if (type.startsWith('trigger-'))
    team.leaveOut(title, 'This trigger is now a chat. Add an HTTP or a schedule trigger in its place.')
  else if (data.error_strategy)
    team.leaveOut(title, 'The default value or the branch for a failure was left out. A step that fails ends the run.')
  else if (asRecord(data.retry_config).retry_enabled && type !== 'llm')
    team.leaveOut(title, 'Baton does not retry a step that fails.')
}

export const difyImporter: Importer = {
  format: 'Dify',
  recognizes({ data }) {
    const { app, workflow, model_config, kind } = asRecord(data)
    return (
      kind === 'rag_pipeline' ||
      (isRecord(app) && 'mode' in app && (kind === 'app' || isRecord(workflow) || isRecord(model_config)))
    )
  },
  convert([{ data }], team) {
    const file = asRecord(data)
    if (file.kind === 'rag_pipeline')
      throw new BatonError('nothing-to-import', 'This is a Dify knowledge pipeline, which has no agent. Export an app.')
    const { name, description, mode } = asRecord(file.app)
    team.title = asText(name) || team.title
    team.description = asText(description)
    const isChat = asText(mode).includes('chat')
    const workflow = asRecord(file.workflow)
    const config = asRecord(file.model_config)
    const nodes =
      isRecord(file.model_config) && !workflow.graph
        ? basicGraph(team.title, config, isChat)
        : readGraph(asRecord(workflow.graph))
    if (nodes.length > MAX_NODES)
      throw new BatonError('too-large', `This Dify app has more than ${MAX_NODES} nodes. Split it up.`)
    const starts = nodes.filter((node) => isStart(node) && !node.parent)
    const order = inOrder(starts)
    if (order.length === starts.length)
      throw new BatonError(
        'nothing-to-import',
        'In this Dify app, no start node leads to another node, so there is nothing to import.',
      )

    const app = new App(team, nodes, isChat)
    declareVariables(app, 'env', workflow.environment_variables)
    declareVariables(app, 'conversation', workflow.conversation_variables)
    for (const start of starts) declareInputs(app, start)
    const agent = addChain(app, team.title, order) ?? addFlow(app, team.title, order)

    const features = workflow.graph ? asRecord(workflow.features) : config
    const welcome = asText(features.opening_statement).trim()
    const questions = asList(features.suggested_questions)
      .map((question) => asText(question).trim())
      .filter(Boolean)
    const starters = questions
      .filter((question) => question.length <= CHAT_LOOK_LIMITS.starterChars && !question.includes('{{'))
      .slice(0, CHAT_LOOK_LIMITS.starters)
    team.trigger('chat', {
      kind: 'chat',
      agent,
      title: team.title,
      welcome: welcome || undefined,
      starters: starters.length > 0 ? starters : undefined,
      showSources:
        asRecord(features.retriever_resource).enabled && Object.keys(team.sections.knowledge).length > 0
          ? true
          : undefined,
    })
    if (welcome.includes('{{'))
      team.leaveOut('Opening statement', 'Baton shows the welcome as it is written, and inserts no values.')
    const lost = Object.entries(FEATURES).flatMap(([key, label]) => (asRecord(features[key]).enabled ? label : []))
    if (starters.length < questions.length) lost.push('Some opening questions')
    for (const label of lost) team.leaveOut(label, "These features of Dify's chat were left out.")
    for (const node of nodes) reportNode(app, node)
  },
}
