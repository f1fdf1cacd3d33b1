## Errors and notes: engines
