title: ServiceNow
description: Find and create incidents.
keywords: [itsm, helpdesk, ticket]
docs: https://www.servicenow.com/docs/r/api-reference/rest-apis/c_TableAPI.html
asks:
  site: { label: Instance, type: site, suffix: .service-now.com }
  user: { label: User Name }
key:
  label: Password
  url: https://www.servicenow.com/docs/r/api-reference/rest-apis/c_TableAPI.html
  hint: Use an integration user who may read and write incidents, and sign in with basic authentication.
connection:
  url: https://${site}/api/now/table
  auth: { kind: basic, user: "${user}", password: { secret: SERVICENOW_PASSWORD } }
  headers: { Accept: application/json }
tools:
  findServiceNowIncidents:
    title: Find incidents
    keywords: [search, status]
    description: Call this when you need the state of an incident in ServiceNow, or the incidents on a subject.
    path: /incident?sysparm_limit=10&sysparm_display_value=true&sysparm_exclude_reference_link=true&sysparm_fields=number,short_description,state,priority,assigned_to,sys_updated_on
    queryParameters:
      type: object
      properties:
        sysparm_query:
          {
            type: string,
            description: "An encoded query, such as number=INC0010001 or active=true^short_descriptionLIKEvpn",
          }
      required: [sysparm_query]
  createServiceNowIncident:
    title: Create an incident
    summary: "Create a ServiceNow incident: {{ args.body.short_description }}"
    keywords: [open, report, escalate]
    description: Call this when the IT desk has to take a new problem over.
    method: POST
    path: /incident?sysparm_fields=number,sys_id
    body:
      type: object
      properties:
        short_description: { type: string, maxLength: 160 }
        description: { type: string, description: "The problem, who has it, and what was tried." }
        urgency: { type: integer, minimum: 1, maximum: 3, description: From 1 for high to 3 for low. }
      required: [short_description, description]
