ALTER TABLE "Conversation" ADD COLUMN "stateJson" TEXT;

CREATE TABLE "Secret" (
    "name" TEXT NOT NULL,
    "hostsJson" TEXT NOT NULL,
    "sealedValue" TEXT NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);
