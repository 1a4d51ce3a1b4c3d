CREATE TABLE "ConversationFile" (
    "conversationId" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    CONSTRAINT "ConversationFile_pkey" PRIMARY KEY ("conversationId", "sha256"),
    CONSTRAINT "ConversationFile_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ConversationFile_sha256_fkey" FOREIGN KEY ("sha256") REFERENCES "StoredFile"("sha256") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE INDEX "ConversationFile_sha256_idx" ON "ConversationFile"("sha256");
