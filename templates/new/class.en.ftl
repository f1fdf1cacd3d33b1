## PNG files

error-not-a-resolution = { $text } is not a resolution; give a whole number from { $least } to { $most } dots to the inch
error-png-too-big = at { $dpi } dpi a page has { $megapixels } megapixels, and the limit is { $limit }; try a lower resolution or a smaller paper
error-png-not-written = the PNG could not be written: { $reason }
