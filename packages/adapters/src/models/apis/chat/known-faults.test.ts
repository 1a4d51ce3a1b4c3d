import { expect, test } from 'vitest'
import { connectScriptedModel } from '../../../testing/connect-scripted-model.ts'
import { deltaChunk, finishChunk, rawStream } from '../../../testing/raw-stream.ts'
import { runExample } from '../../../testing/run-example.ts'
import type { ScriptedReply } from '../../../testing/scripted-model-server.ts'

/** Runs the engine on the real adapter. The top agent gets `replies` in turn, then "Done". */
async function runWith(replies: ScriptedReply[], example = 'support-desk', below = (): ScriptedReply => 'Three days') {
  const isTop = ({ system }: { system: string }) => /Orchestrator|Engineering Lead|Director/.test(system)
  const { model, server } = await connectScriptedModel((request) =>
    isTop(request) ? (replies.shift() ?? 'Done') : below(),
  )
  const run = await runExample(example, 'Hi', async () => model)
  const top = server.requests.filter(isTop)
  return { run, top, delegations: server.requests.length - top.length }
}

const ship = (args: object | string, id?: string) => ({ name: 'shippingInfoAgentTool', arguments: args, id })
const task = { task: 'How long?' }

test('calls with an empty or a used id each get one of their own, with its result', async () => {
  const { run, delegations } = await runWith([
    { toolCalls: [ship(task, ''), ship(task, 'a'), ship(task, 'a')] },
    { toolCalls: [ship(task, 'a')] },
  ])
  expect([run.output, delegations]).toEqual(['Done', 4])
})

test('calls that end with "stop" run', async () => {
  expect((await runWith([{ toolCalls: [ship(task)], finishReason: 'stop' }])).delegations).toBe(1)
})

test('a call cut off by "length" does not run, but the one before it does', async () => {
  const { run, delegations } = await runWith([{ toolCalls: [ship(task), ship(task)], finishReason: 'length' }])
  expect([run.output, delegations]).toEqual(['Done', 1])
})

test.each(['{"task": "How', '[]', ''])('with the arguments %j the model is told, in a valid history', async (args) => {
  const { run, top, delegations } = await runWith([{ toolCalls: [ship(args)] }])
  expect([run.output, delegations]).toEqual(['Done', 0])
  expect(top[1]?.lastMessage).toMatchObject({ role: 'tool', content: expect.stringMatching(/^Error/) })
})

test('a rate limit and a half answer are both tried again', async () => {
  const limited = { status: 429, headers: { 'retry-after': '0' } }
  const { run } = await runWith([limited, rawStream(deltaChunk({ content: 'Half' }))])
  expect(run.output).toBe('Done')
})

test('reasoning and a thought signature go back unchanged, also after waiting for an approval', async () => {
  const reasoning = { reasoning_content: 'Hm', reasoning_details: [{ type: 'reasoning.encrypted', data: 'opaque' }] }
  const call = {
    id: 'a',
    function: { name: 'sqlExpertTool', arguments: JSON.stringify(task) },
    extra_content: { google: { thought_signature: 'signed' } },
  }
  const { top, delegations } = await runWith(
    [
      { toolCalls: [{ name: 'engineeringLeadTool', arguments: task }] },
      rawStream(deltaChunk({ ...reasoning, tool_calls: [call] }), finishChunk()),
    ],
    'engineering',
    () => '{"sql": "SELECT 1", "risk": "low"}',
  )
  expect(delegations).toBe(1)
  expect(top[2]?.body.messages[2]).toMatchObject({ ...reasoning, tool_calls: [call] })
})
