## Errors and notes: pages

note-small-cells = the cells are { $millimetres } mm, which is small to write in
