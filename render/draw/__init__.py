"""Drawing tools: smooth shapes, text and colours."""
