title: Asana
description: Find, read and create tasks.
keywords: [todo, project, ticket]
docs: https://developers.asana.com/reference/rest-api-reference
key: { label: Access Token, url: "https://app.asana.com/0/my-apps" }
connection:
  url: https://app.asana.com/api/1.0
  auth: { kind: bearer, token: { secret: ASANA_TOKEN } }
tools:
  listAsanaWorkspaces:
    title: List workspaces
    description: Call this when you need the gid of a workspace, before a search in Asana.
    path: /workspaces?limit=20
    keep: [data.gid, data.name]
  searchAsana:
    title: Find a task or a project
    keywords: [search]
    with: [listAsanaWorkspaces]
    description: Call this when you know words of a task's or a project's name, and want to find it.
    path: /workspaces/{workspace_gid}/typeahead?count=10
    queryParameters:
      type: object
      properties:
        resource_type: { type: string, enum: [task, project] }
        query: { type: string }
      required: [resource_type, query]
    keep: [data.gid, data.name]
  getAsanaTask:
    title: Read a task
    description: Call this when you have a task's gid and need its notes, assignee and due date.
    path: /tasks/{task_gid}?opt_fields=name,notes,completed,due_on,assignee.name,permalink_url
  createAsanaTask:
    title: Create a task
    summary: "Create the Asana task: {{ args.body.data.name }}"
    with: [listAsanaWorkspaces, searchAsana]
    description: Call this when new work should be added to an Asana project.
    method: POST
    path: /tasks?opt_fields=name,permalink_url
    body:
      type: object
      properties:
        data:
          type: object
          properties:
            name: { type: string }
            notes: { type: string, description: "What is to be done, as plain text." }
            projects:
              {
                type: array,
                items: { type: string },
                minItems: 1,
                description: The gid of the project that it goes into.,
              }
            due_on: { type: string, description: "Such as 2030-05-17." }
          required: [name, projects]
      required: [data]
