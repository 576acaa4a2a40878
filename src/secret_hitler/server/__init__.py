"""HTTP and WebSocket, with one task per live table."""
