## Errors and notes: reading
