"""A host in a Web Worker. `web/src/worker/host.ts` starts it, and carries its messages."""
