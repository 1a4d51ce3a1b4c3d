CREATE TABLE "Project" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "draftJson" TEXT NOT NULL,
    "draftHash" TEXT NOT NULL,
    "summaryJson" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "liveVersion" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    CONSTRAINT "Project_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "Project_name_key" ON "Project"("name");

CREATE TABLE "Snapshot" (
    "projectId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "documentJson" TEXT NOT NULL,
    CONSTRAINT "Snapshot_pkey" PRIMARY KEY ("projectId", "hash"),
    CONSTRAINT "Snapshot_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Version" (
    "projectId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "snapshotHash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Version_pkey" PRIMARY KEY ("projectId", "number"),
    CONSTRAINT "Version_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Conversation" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "side" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "caller" TEXT NOT NULL,
    "keyJson" TEXT NOT NULL,
    "agent" TEXT NOT NULL,
    "titleJson" TEXT NOT NULL,
    "activeRunId" TEXT,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    CONSTRAINT "Conversation_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Conversation_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "Conversation_projectId_side_channel_caller_keyJson_key" ON "Conversation"("projectId", "side", "channel", "caller", "keyJson");
CREATE INDEX "Conversation_projectId_side_updatedAt_idx" ON "Conversation"("projectId", "side", "updatedAt");

CREATE TABLE "MemoryTurn" (
    "conversationId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "messagesJson" TEXT NOT NULL,
    "summaryJson" TEXT,
    CONSTRAINT "MemoryTurn_pkey" PRIMARY KEY ("conversationId", "agentId", "number"),
    CONSTRAINT "MemoryTurn_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Run" (
    "id" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "projectId" TEXT NOT NULL,
    "conversationId" TEXT NOT NULL,
    "snapshotHash" TEXT NOT NULL,
    "version" INTEGER,
    "agent" TEXT NOT NULL,
    "titleJson" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "epoch" INTEGER NOT NULL DEFAULT 0,
    "lastSeq" INTEGER NOT NULL,
    "lastBatch" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "approvers" TEXT NOT NULL,
    "inputTokens" INTEGER NOT NULL DEFAULT 0,
    "outputTokens" INTEGER NOT NULL DEFAULT 0,
    "idempotencyKey" TEXT,
    "requestHash" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),
    CONSTRAINT "Run_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Run_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Run_projectId_snapshotHash_fkey" FOREIGN KEY ("projectId", "snapshotHash") REFERENCES "Snapshot"("projectId", "hash") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Run_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "Run_projectId_idempotencyKey_key" ON "Run"("projectId", "idempotencyKey");
CREATE INDEX "Run_projectId_position_idx" ON "Run"("projectId", "position");
CREATE INDEX "Run_conversationId_position_idx" ON "Run"("conversationId", "position");
CREATE INDEX "Run_projectId_snapshotHash_idx" ON "Run"("projectId", "snapshotHash");
CREATE INDEX "Run_endedAt_idx" ON "Run"("endedAt");
CREATE INDEX "Run_status_idx" ON "Run"("status");

CREATE TABLE "RunEvent" (
    "runId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "eventJson" TEXT NOT NULL,
    CONSTRAINT "RunEvent_pkey" PRIMARY KEY ("runId", "seq"),
    CONSTRAINT "RunEvent_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Approval" (
    "id" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "runId" TEXT NOT NULL,
    "pending" BOOLEAN NOT NULL DEFAULT true,
    "expiresAt" TIMESTAMPTZ(3),
    "announceAt" TIMESTAMPTZ(3),
    "announceAttempts" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "Approval_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Approval_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Approval_runId_idx" ON "Approval"("runId");
CREATE INDEX "Approval_pending_position_idx" ON "Approval"("pending", "position");
CREATE INDEX "Approval_pending_expiresAt_idx" ON "Approval"("pending", "expiresAt");
CREATE INDEX "Approval_announceAt_idx" ON "Approval"("announceAt");

CREATE TABLE "Provider" (
    "name" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "baseUrl" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "sealedKey" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Provider_pkey" PRIMARY KEY ("name")
);

CREATE TABLE "Setting" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "sealed" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);
