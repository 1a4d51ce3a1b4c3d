#!/usr/bin/env node
import { readFileSync, statSync } from 'node:fs'
import { parseEnv } from 'node:util'
import { BatonError } from '@baton/spec'
import { Command, CommanderError, InvalidArgumentError } from 'commander'
import { VERSION } from '../../platform/package-root.ts'
import { EXIT, exitStatusFor } from './exit-status.ts'
import { printable } from './printable.ts'

/** Reads `.env`, if there is one. The environment wins. `process.loadEnvFile` would take a byte-order mark for part of a name. */
function loadDotEnv(): void {
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return
  const settings = parseEnv(new TextDecoder().decode(readFileSync('.env')))
  for (const [name, value] of Object.entries(settings)) process.env[name] ??= value
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is a number up to 65535.')
  return Number(text)
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value]

const DATA_OPTION = ['--data <dir>', 'the data folder (default: BATON_DATA_DIR, else ~/.baton)'] as const
const SERVER_OPTION = ['--server <url>', 'a running Baton; with accounts, set BATON_API_KEY to a build key'] as const

const program = new Command('baton')
  .description('A visual builder for teams of AI agents')
  .version(VERSION)
  .showHelpAfterError('Add --help for usage.')
  .exitOverride()

// Each command is loaded when it is called, so that `check` does not wait for a database driver.
program
  .command('serve')
  .description('serve the builder, the API and the triggers on one port')
  .option('--port <port>', 'the port to listen on', parsePort, 9090)
  .option('--host <host>', 'the address to listen on; any but loopback turns accounts on', '127.0.0.1')
  .option(...DATA_OPTION)
  .option('--no-worker', 'leave runs to other processes; needs DATABASE_URL')
  .action(async (options) => {
    process.exitCode = await (await import('./serve-command.ts')).serveCommand(options)
  })

program
  .command('worker')
  .description('execute runs and do background work, with no HTTP port; needs DATABASE_URL')
  .option(...DATA_OPTION)
  .action(async (options) => {
    process.exitCode = await (await import('./serve-command.ts')).workerCommand(options)
  })

program
  .command('check')
  .description("print a project file's problems")
  .argument('<file>', 'a project, as YAML, JSON or a zip with its files')
  .option('--json', 'print them as JSON')
  .option('--server <url>', "add what the project's recent runs on this Baton show")
  .action(async (file, options) => {
    process.exitCode = await (await import('./check-command.ts')).checkCommand(file, options)
  })

program
  .command('run')
  .description('run a project file, with no server and no database')
  .argument('<file>', 'a project, as YAML, JSON or a zip with its files')
  .argument('<message>', 'what to ask')
  .option('--agent <name>', "the agent to ask (default: the first trigger's, else the first)")
  .option('--attach <path>', 'a file to send with the message; repeat it for more', collect)
  .option('--out <dir>', 'where to save the files that the run makes (default: the current folder)')
  .option('--json', 'print the whole run as JSON')
  .action(async (file, message, options) => {
    process.exitCode = await (await import('./run-command.ts')).runCommand(file, message, options)
  })

program
  .command('test')
  .description("run a project file's tests, with no server and no database")
  .argument('<file>', 'a project, as YAML, JSON or a zip with its files')
  .option('--cases <file>', 'run the cases of a CSV, XLSX or JSON Lines file in place of its tests')
  .option('--side-effects', 'let those cases run the tools that may change something')
  .option('--only <names...>', 'the tests to run (default: all)')
  .option('--repeat <times>', 'how often to run each test, for a pass rate', '1')
  .option('--json', 'print the results as JSON')
  .option('--junit <file>', 'also write them as JUnit XML')
  .option('--steps <file>', 'keep the steps in this file, for baton compare to reuse')
  .action(async (file, options) => {
    process.exitCode = await (await import('./test-command.ts')).testCommand(file, options)
  })

program
  .command('compare')
  .description('run the same tests on two project files or two models, and exit with 1 if any got worse')
  .argument('<a>', 'the project as it was')
  .argument('[b]', 'the project as it is now, whose tests are used (default: the same file)')
  .option('--cases <file>', 'run the cases of a CSV, XLSX or JSON Lines file in place of the tests')
  .option('--model-a <name>', "a model to put in for A's agents")
  .option('--model-b <name>', "a model to put in for B's agents")
  .option('--agent <name>', 'put those models in for this agent only')
  .option('--repeat <times>', 'how often to run each test on each side', '1')
  .option('--reuse', 'do not make a step again on B that is the same as on A')
  .option('--steps <file>', 'as --reuse, and also reuse and keep the steps in this file, which baton test can write')
  .option('--json', 'print the results as JSON')
  .action(async (a, b, options) => {
    process.exitCode = await (await import('./compare-command.ts')).compareCommand(a, b, options)
  })

program
  .command('improve')
  .description('search for wording with which more tests pass, and judge it on cases that the search has not seen')
  .argument('<file>', 'a project, as YAML, JSON or a zip with its files')
  .requiredOption('--budget <calls>', 'the most model calls to make, of every kind')
  .requiredOption('--out <file>', 'where to write the project; it is written unchanged if nothing does better')
  .option('--cases <file>', "cases as CSV, XLSX or JSON Lines, in place of the project's tests")
  .option('--writer <model>', 'the model that rewrites (default: the default model)')
  .option('--cheaper <model>', 'look for the agents that do as well on this model, and change no wording')
  .option('--seed <number>', 'decides which cases are held out', '1')
  .option('--at-once <cases>', 'how many cases run side by side; 1 suits a local model', '4')
  .option('--state <file>', 'save the search here after each step, and go on from it if it exists')
  .option('--json', 'print the report as JSON')
  .action(async (file, options) => {
    process.exitCode = await (await import('./improve-command.ts')).improveCommand(file, options)
  })

program
  .command('pull')
  .description("save a server's project as NAME.yaml, with its files beside it")
  .argument('<name>', "the project's name")
  .requiredOption(...SERVER_OPTION)
  .option('--out <dir>', 'where to save it', '.')
  .option('--live', 'take the live version, and not the draft')
  .action(async (name, options) => {
    process.exitCode = await (await import('./pull-command.ts')).pullCommand(name, options)
  })

program
  .command('push')
  .description("make a project file a server's draft, and check that it can run there")
  .argument('<file>', 'a project, as YAML, JSON or a zip with its files')
  .requiredOption(...SERVER_OPTION)
  .option('--test', 'run its tests on that server')
  .option('--publish', 'make it live, if nothing has failed')
  .option('--note <text>', 'what the history says of that version')
  .option('--force', 'replace a draft that has unpublished edits')
  .option('--timeout <seconds>', 'how long to wait for knowledge and tests', '1800')
  .action(async (file, options) => {
    process.exitCode = await (await import('./push-command.ts')).pushCommand(file, options)
  })

program
  .command('import')
  .description("print a project made from another builder's file, and list what was left out on standard error")
  .argument('<files...>', 'from n8n, Flowise, Dify, Langflow or Agent Script; or Markdown sub-agents, or their folder')
  .action(async (files) => {
    process.exitCode = await (await import('./import-command.ts')).importCommand(files)
  })

program
  .command('backup')
  .description('write the whole database to a file')
  .argument('<file>', 'the backup to write')
  .option(...DATA_OPTION)
  .option('--force', 'replace the file if it exists')
  .action(async (file, options) => {
    process.exitCode = await (await import('./backup-commands.ts')).backupCommand(file, options)
  })

program
  .command('restore')
  .description('load a backup into an empty database')
  .argument('<file>', 'a file that baton backup wrote')
  .option(...DATA_OPTION)
  .option('--without-secrets', "leave out the encrypted values, so that the backup's secret key is not needed")
  .action(async (file, options) => {
    process.exitCode = await (await import('./backup-commands.ts')).restoreCommand(file, options)
  })

try {
  loadDotEnv()
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.wrongCall
  } else if (error instanceof BatonError) {
    console.error(printable(error.message))
    process.exitCode = exitStatusFor(error.code)
  } else {
    throw error
  }
}
