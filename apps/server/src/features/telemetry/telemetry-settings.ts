import { BatonError } from '@baton/spec'

const PROTOCOLS = ['http/protobuf', 'http/json', 'grpc'] as const
const CAPTURE = 'OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT'

export interface TelemetrySettings {
  protocol: (typeof PROTOCOLS)[number]
  withContent: boolean
}

/** Undefined unless traces are to be exported. The SDK reads all other `OTEL_*` variables itself. */
export function telemetrySettings(env: NodeJS.ProcessEnv): TelemetrySettings | undefined {
  const read = (name: string) => env[name]?.trim().toLowerCase() || undefined
  const otlp = (suffix: string) => [`OTEL_EXPORTER_OTLP_TRACES_${suffix}`, `OTEL_EXPORTER_OTLP_${suffix}`].find(read)
  const endpointName = otlp('ENDPOINT')
  const isWanted =
    read('OTEL_TRACES_EXPORTER')
      ?.split(/\s*,\s*/)
      .includes('otlp') ?? endpointName !== undefined
  if (!isWanted || read('OTEL_SDK_DISABLED') === 'true') return undefined

  const protocolName = otlp('PROTOCOL')
  const protocol = protocolName ? PROTOCOLS.find((known) => known === read(protocolName)) : PROTOCOLS[0]
  if (!protocol) {
    const message = `${protocolName} must be one of ${PROTOCOLS.join(', ')}, but is "${env[protocolName ?? '']}".`
    throw new BatonError('wrong-call', message)
  }
  // Given an address that it cannot read, the SDK sends to localhost and says nothing.
  const endpoint = endpointName && read(endpointName)
  if (endpoint && protocol !== 'grpc' && !(/^https?:\/\//.test(endpoint) && URL.canParse(endpoint))) {
    throw new BatonError('wrong-call', `${endpointName} must be a URL, such as http://collector:4318.`)
  }
  return { protocol, withContent: ['true', 'span_only', 'span_and_event'].includes(read(CAPTURE) ?? '') }
}
