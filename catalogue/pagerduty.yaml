title: PagerDuty
description: See open incidents and who is on call, and page them.
keywords: [alert, outage]
docs: https://developer.pagerduty.com/api-reference/
asks:
  region:
    label: Region
    default: https://api.pagerduty.com
    options: { "https://api.pagerduty.com": United States, "https://api.eu.pagerduty.com": Europe }
  email: { label: Your Email in PagerDuty, example: ada@example.com, hint: Incidents are created in this user's name. }
key: { label: API Key, url: "https://support.pagerduty.com/main/docs/api-access-keys" }
connection:
  url: ${region}
  headers:
    Authorization: { secret: PAGERDUTY_API_KEY, prefix: Token token= }
    Accept: application/vnd.pagerduty+json;version=2
    Content-Type: application/json
    From: ${email}
tools:
  listOpenIncidents:
    title: List open incidents
    description: Call this when someone asks whether there is an outage right now.
    path: /incidents?statuses[]=triggered&statuses[]=acknowledged&date_range=all&sort_by=created_at:desc&limit=15
    keep:
      [
        more,
        incidents.id,
        incidents.title,
        incidents.status,
        incidents.urgency,
        incidents.service.summary,
        incidents.created_at,
        incidents.html_url,
      ]
  listOnCall:
    title: See who is on call
    description: Call this when you need to know who is on call.
    path: /oncalls?earliest=true&limit=50
    keep: [more, oncalls.user.summary, oncalls.escalation_policy.summary, oncalls.escalation_level, oncalls.end]
  findPagerDutyService:
    title: Find a service
    description: Call this when you need the ID of the service that a problem belongs to.
    path: /services?limit=25
    queryParameters: { type: object, properties: { query: { type: string, description: Words of its name. } } }
    keep: [more, services.id, services.name, services.status]
  createPagerDutyIncident:
    title: Create an incident
    summary: "Create a PagerDuty incident: {{ args.body.incident.title }}"
    keywords: [page, escalate, trigger]
    with: [listOpenIncidents, findPagerDutyService]
    description: Call this only when an urgent problem has no open incident yet. It pages a person, by day or night.
    method: POST
    path: /incidents
    body:
      type: object
      properties:
        incident:
          type: object
          properties:
            title: { type: string, description: "What is broken, and for whom." }
            service: { type: object, properties: { id: { type: string } }, required: [id] }
            urgency: { type: string, enum: [high, low] }
          required: [title, service]
      required: [incident]
    setInBody: { incident.type: '"incident"', incident.service.type: '"service_reference"' }
    keep: [incident.id, incident.status, incident.html_url]
