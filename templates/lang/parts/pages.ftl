## Errors and notes: pages

note-small-cells = the cells are { $millimetres } mm, which is small to write in

error-unknown-paper = there is no paper { $name }; give one of { $papers }
error-sheet-does-not-fit = a sheet with grids of { $size } does not fit legibly on { $paper }
error-game-does-not-fit = this game does not fit legibly on { $paper }
error-puzzles-do-not-fit = a page of { $count } with this board does not fit legibly on { $paper }
error-board-does-not-fit = a board of { $size } does not fit legibly on { $paper }
error-heat-map-does-not-fit = a heat map of { $size } does not fit legibly on { $paper }
error-walk-does-not-fit = a worked solution for { $size } does not fit legibly on { $paper }
# The cause is one of the sentences above.
error-no-paper-is-big-enough = { $cause }, and no paper is big enough

error-not-a-font = this is not a font with outlines; give a .ttf or .otf file
error-font-lacks-character = the font has no { $character } (U+{ $code }), as in { $text }
error-font-not-subset = the font cannot be embedded ({ $reason })
error-font-not-embedded = the font cannot be embedded
error-pdf-too-long = the document is past the limit of { $limit } pages
error-pdf-not-written = the PDF cannot be written: { $reason }

error-picture-unreadable = the picture cannot be read ({ $reason }); export it again as a JPEG
# Reasons for the sentence above.
error-picture-cut-short = the file is cut short
error-picture-wrong-size = its size is wrong
error-picture-empty-page = the page has no size
error-picture-too-big = the picture is { $width }×{ $height }, past the limit of { $limit } megapixels; export a smaller one
error-picture-heic = HEIC and AVIF pictures cannot be read; export a JPEG (on an iPhone: Settings, Camera, Formats, Most Compatible)
error-scan-damaged = the PDF is damaged or has a password; scan the pages again
error-scan-page-count = the PDF has { $pages } pages; it must have 1 to { $limit }
