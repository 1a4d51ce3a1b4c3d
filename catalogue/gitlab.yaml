title: GitLab
description: Find, read and open issues.
keywords: [bug, ticket, repository]
docs: https://docs.gitlab.com/api/issues/
asks:
  url: { label: GitLab URL, type: url, default: "https://gitlab.com" }
key:
  {
    label: Access Token,
    url: "https://docs.gitlab.com/user/profile/personal_access_tokens/",
    hint: "It needs the scope api, or read_api only to read.",
  }
connection:
  url: ${url}/api/v4
  auth: { kind: apiKey, name: PRIVATE-TOKEN, key: { secret: GITLAB_TOKEN } }
tools:
  searchGitlabIssues:
    title: Search issues
    description: Call this when you need to know whether a GitLab project has an issue on a subject.
    path: /projects/{project}/issues?per_page=10
    pathParameters: &inProject
      type: object
      properties:
        project: &project { type: string, description: "Its path, such as acme/app." }
    pathStyles: { project: encoded }
    queryParameters:
      type: object
      properties:
        search: { type: string, description: Words in the title or the description. }
        state: { type: string, enum: [opened, closed] }
    keep: [iid, title, state, labels, web_url, updated_at]
  getGitlabIssue:
    title: Read an issue
    description: Call this when you have the number of a GitLab issue and need its text, state and assignees.
    path: /projects/{project}/issues/{iid}
    pathParameters:
      {
        type: object,
        properties: { project: *project, iid: { type: integer, description: Its number in the project. } },
      }
    pathStyles: { project: encoded }
    keep: [iid, title, state, description, labels, author.username, assignees.username, web_url, created_at]
  createGitlabIssue:
    title: Create an issue
    summary: "Create an issue in {{ args.project }}: {{ args.body.title }}"
    keywords: [open, file, report]
    with: [searchGitlabIssues]
    description: Call this when a bug or a request should be filed in GitLab, and none exists for it yet.
    method: POST
    path: /projects/{project}/issues
    pathParameters: *inProject
    pathStyles: { project: encoded }
    body:
      type: object
      properties:
        title: { type: string }
        description: { type: string, description: "What happens and what should, in Markdown." }
      required: [title, description]
    # GitLab runs a line that starts with a slash, such as /move, as a quick action.
    setInBody:
      description: >-
        args.body.description.split("\r").join("").split("\n").map(line, (line.startsWith("/") ? "\\" : "") + line).join("\n")
    keep: [iid, web_url]
