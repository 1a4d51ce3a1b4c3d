import type { HttpProxy, ProxyFor } from '@baton/adapters'
import { BatonError } from '@baton/spec'

const PROTOCOLS = ['http/protobuf', 'http/json', 'grpc'] as const
const CAPTURE = 'OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT'

export interface TelemetrySettings {
  protocol: (typeof PROTOCOLS)[number]
  withContent: boolean
  /** Set if there are proxy variables. Without `proxy`, they say that the collector is reached directly. */
  route?: { collector: URL; proxy: HttpProxy | undefined }
}

/** A gRPC endpoint may have no scheme, and then speaks TLS. One that is no URL, such as a Unix socket, has no route. */
function routeTo(endpoint: string, protocol: TelemetrySettings['protocol'], proxyFor: ProxyFor) {
  const collector = URL.parse(/^(https?|unix):\//.test(endpoint) ? endpoint : `https://${endpoint}`)
  if (!collector?.protocol.startsWith('http')) return undefined
  const proxy = proxyFor(collector)
  if (protocol === 'grpc' && proxy?.url.protocol === 'https:') {
    const remedy = 'Set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf, or list the collector in NO_PROXY.'
    throw new BatonError('wrong-call', `gRPC cannot use the https proxy in ${proxy.variable}. ${remedy}`)
  }
  return { collector, proxy }
}

/** Undefined unless traces are to be exported. The SDK reads all other `OTEL_*` variables itself. */
export function telemetrySettings(env: NodeJS.ProcessEnv, proxyFor?: ProxyFor): TelemetrySettings | undefined {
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
  const withContent = ['true', 'span_only', 'span_and_event'].includes(read(CAPTURE) ?? '')
  const byDefault = `http://localhost:${protocol === 'grpc' ? 4317 : 4318}`
  return { protocol, withContent, route: proxyFor && routeTo(endpoint ?? byDefault, protocol, proxyFor) }
}
